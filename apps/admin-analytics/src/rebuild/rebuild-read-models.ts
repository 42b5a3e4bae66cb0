import { Controller } from '@nestjs/common';
import { getRebuildProgress, rebuildReadModels, type RebuildProgress } from '@sanaga/contracts';
import { Handles, Live, Outbox } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { latestRebuild, progressOf } from './rebuild-progress.js';
import { Rebuild } from './rebuild.entity.js';
import { RebuildJob } from './rebuild.job.js';

@Controller()
export class RebuildReadModels {
  constructor(
    private readonly database: Database,
    private readonly job: RebuildJob,
    private readonly outbox: Outbox,
    private readonly live: Live,
    private readonly clock: Clock,
  ) {}

  @Handles(rebuildReadModels)
  start(): Promise<RebuildProgress> {
    return this.database.transaction(async (tx) => {
      await tx.query('LOCK rebuilds IN EXCLUSIVE MODE');
      await tx.deleteAll(Rebuild);
      await tx.insert(Rebuild, { requestedAt: this.clock.now() });
      await this.outbox.audit(tx, 'read_models.rebuilt', 'admin-analytics');
      this.live.announce(tx, 'events', 'admins');
      tx.afterCommit(() => this.job.wake());
      return progressOf(await latestRebuild(tx));
    });
  }

  @Handles(getRebuildProgress)
  async progress(): Promise<RebuildProgress> {
    return progressOf(await latestRebuild(this.database.manager));
  }
}

import { Injectable } from '@nestjs/common';
import { ANALYTICS_PERIODS, businessDateOf, periodEnding } from '@sanaga/domain';
import { Clock, Database, Job } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { latestRebuild } from '../rebuild/rebuild-progress.js';
import { missingPeriods, runPeriods } from './running-totals.js';

async function isRebuilding(manager: EntityManager): Promise<boolean> {
  return (await latestRebuild(manager))?.finishedAt === null;
}

/** Sums each agent's figures for the periods that end today: after midnight, and after a rebuild. */
@Injectable()
export class RunningPeriodsJob {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Job({ everyMs: 5_000 })
  async followToday(): Promise<void> {
    const { manager } = this.database;
    const today = businessDateOf(this.clock.now());
    const starts = ANALYTICS_PERIODS.map((period) => periodEnding(today, period).from);
    const missing = await missingPeriods(manager, starts);
    if (missing.length === 0 || (await isRebuilding(manager))) return;
    await this.database.transaction(async (tx) => {
      // So each event is either in the sums, or added to them afterwards. Readers do not wait.
      await tx.query('LOCK breakdowns IN SHARE ROW EXCLUSIVE MODE');
      await runPeriods(tx, starts);
    });
  }
}

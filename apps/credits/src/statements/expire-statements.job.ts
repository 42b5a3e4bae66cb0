import { Injectable } from '@nestjs/common';
import { addDays, HOUR_MS, STATEMENT_KEPT_DAYS } from '@sanaga/domain';
import { Clock, Database, Job } from '@sanaga/service-kit';

@Injectable()
export class ExpireStatements {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** One at a time, since each takes its lines with it. */
  @Job({ everyMs: HOUR_MS })
  async deleteOldest(): Promise<boolean> {
    const [, deleted] = await this.database.manager.query<[unknown, number]>(
      `DELETE FROM statements WHERE id = (
         SELECT id FROM statements WHERE created_at < $1 LIMIT 1 FOR UPDATE SKIP LOCKED)`,
      [addDays(this.clock.now(), -STATEMENT_KEPT_DAYS)],
    );
    return deleted > 0;
  }
}

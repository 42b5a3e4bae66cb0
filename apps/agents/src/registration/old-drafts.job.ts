import { Injectable } from '@nestjs/common';
import { HOUR_MS } from '@sanaga/domain';
import { Clock, Database, Job } from '@sanaga/service-kit';

const BATCH = 500;

/** A draft holds an ID number and other people's details, so an abandoned one is deleted. */
@Injectable()
export class OldDrafts {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Job({ everyMs: HOUR_MS })
  async delete(): Promise<boolean> {
    const [, deleted] = await this.database.manager.query<[unknown, number]>(
      `DELETE FROM drafts WHERE user_id IN (
         SELECT user_id FROM drafts WHERE expires_at < $1 LIMIT $2 FOR UPDATE SKIP LOCKED)`,
      [this.clock.now(), BATCH],
    );
    return deleted === BATCH;
  }
}

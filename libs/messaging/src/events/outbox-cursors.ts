import { Injectable } from '@nestjs/common';
import type { ServiceName } from '@sanaga/contracts';
import { Database } from '@sanaga/service-kit';

export interface Cursor {
  /** Every event up to here has been applied or parked, or is none of this service's business. */
  position: number;
  /** Keeps a new consumer from applying years of history. It is null once that has been passed. */
  since: Date | null;
}

@Injectable()
export class OutboxCursors {
  constructor(private readonly database: Database) {}

  async read(source: ServiceName): Promise<Cursor> {
    const [cursor] = await this.database.manager.query<[Cursor]>(
      `SELECT position, since FROM outbox_cursors WHERE source = $1
       UNION ALL SELECT 0, since FROM inbox_start
       ORDER BY position DESC, since NULLS FIRST LIMIT 1`,
      [source],
    );
    return cursor;
  }

  /** A slower replica never moves it back. */
  async advance(source: ServiceName, { position, since }: Cursor): Promise<void> {
    await this.database.manager.query(
      `INSERT INTO outbox_cursors AS saved (source, position, since) VALUES ($1, $2, $3)
       ON CONFLICT (source) DO UPDATE SET position = $2, since = $3
       WHERE saved.position < $2
          OR (saved.position = $2 AND saved.since IS NOT NULL AND EXCLUDED.since IS NULL)`,
      [source, position, since],
    );
  }
}

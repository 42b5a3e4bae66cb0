import { Injectable } from '@nestjs/common';
import type { EventOf, OutboxPage } from '@sanaga/contracts';
import { Database } from '@sanaga/service-kit';

const PAGE_ROWS = 500;
/** A NATS message holds 1 MB. */
const PAGE_BYTES = 800_000;

interface Row {
  position: number;
  /** Null if its type is not wanted. */
  json: string | null;
  personal: string;
}

@Injectable()
export class OutboxReader {
  constructor(private readonly database: Database) {}

  /** Bounds the rows that it looks at, and not those that match, so every page costs the same. */
  read(after: number, types: string[]): Promise<OutboxPage> {
    return this.database.snapshot(async (manager) => {
      const [{ end }] = await manager.query<[{ end: number }]>(
        'SELECT coalesce(max(position), 0) AS end FROM outbox',
      );
      const rows = await manager.query<Row[]>(
        `SELECT position, CASE WHEN event->>'type' = ANY($2) THEN event::text END AS json,
                coalesce(personal::text, 'null') AS personal
         FROM outbox WHERE position > $1 ORDER BY position LIMIT $3`,
        [after, types, PAGE_ROWS],
      );
      const page: OutboxPage = { events: [], position: after, end };
      let bytes = 0;
      for (const { position, json, personal } of rows) {
        const whole = json && `${json.slice(0, -1)}, "personal": ${personal}}`;
        bytes += Buffer.byteLength(whole ?? '');
        if (bytes > PAGE_BYTES && page.events.length > 0) break;
        if (whole) page.events.push(JSON.parse(whole) as EventOf);
        page.position = position;
      }
      return page;
    });
  }
}

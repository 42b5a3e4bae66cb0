import { Injectable } from '@nestjs/common';
import { PARKED_EVENTS_LISTED, Refusal, type ParkedEvent } from '@sanaga/contracts';
import { Database } from '@sanaga/service-kit';
import { Inbox } from '../events/inbox.js';
import { Outbox } from '../events/outbox.js';

type Row = Omit<ParkedEvent, 'service' | 'parkedAt'> & { parkedAt: Date; total: number };

/** An operator's side of this service's parked events. */
@Injectable()
export class Parking {
  constructor(
    private readonly database: Database,
    private readonly inbox: Inbox,
    private readonly outbox: Outbox,
  ) {}

  async list(service: ParkedEvent['service']): Promise<{ total: number; items: ParkedEvent[] }> {
    const rows = await this.database.manager.query<Row[]>(
      `SELECT event_id AS id, event->>'type' AS type, event->>'entityId' AS "entityId",
              event->>'correlationId' AS "correlationId", left(error, 1000) AS error,
              replay AS "isReplaying", parked_at AS "parkedAt", count(*) OVER () AS total
       FROM parked_events ORDER BY parked_at, event_id LIMIT $1`,
      [PARKED_EVENTS_LISTED],
    );
    const items = rows.map(({ id, type, entityId, correlationId, error, ...row }) => ({
      id,
      service,
      type,
      entityId,
      correlationId,
      error,
      isReplaying: row.isReplaying,
      parkedAt: row.parkedAt.toISOString(),
    }));
    return { total: rows[0]?.total ?? 0, items };
  }

  /** Queues one event, or all of them, and returns how many. */
  replay(service: ParkedEvent['service'], eventId?: string): Promise<number> {
    return this.database.transaction(async (tx) => {
      const queued = await this.inbox.queueParked(tx, eventId);
      if (eventId && queued === 0) throw new Refusal('not_found');
      if (queued > 0) {
        await this.outbox.audit(tx, 'events.replayed', eventId ?? service, { service, queued });
      }
      return queued;
    });
  }
}

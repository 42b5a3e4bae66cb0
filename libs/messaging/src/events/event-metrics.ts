import { Injectable, type OnModuleInit } from '@nestjs/common';
import { counter, Database, gauge, histogram } from '@sanaga/service-kit';

export const eventDuration = histogram(
  'sanaga_event_duration_seconds',
  'Time to apply an event, by whether it was applied, retried or parked',
  ['type', 'outcome'],
);

export const eventDelay = histogram(
  'sanaga_event_delay_seconds',
  'Time that an event spent in the stream before its first delivery',
  [],
  [0.01, 0.1, 1, 5, 30, 120, 600],
);

export const eventsRecovered = counter(
  'sanaga_events_recovered_total',
  'Events that were applied from an outbox, because the stream had not delivered them',
  [],
);

/** Every replica reports the same figures, which are its service's. */
@Injectable()
export class EventBacklog implements OnModuleInit {
  constructor(private readonly database: Database) {}

  onModuleInit(): void {
    gauge('sanaga_outbox_lag_seconds', 'Age of the oldest event not yet published', () =>
      this.read(
        `SELECT greatest(0, extract(epoch FROM now() - (event->>'occurredAt')::timestamptz))::float
           AS value
         FROM outbox WHERE published_at IS NULL ORDER BY position LIMIT 1`,
      ),
    );
    gauge('sanaga_parked_events', 'Events that wait for an operator', () =>
      this.read('SELECT count(*) AS value FROM parked_events'),
    );
  }

  private async read(sql: string): Promise<number> {
    const [row] = await this.database.manager.query<{ value: number }[]>(sql);
    return row?.value ?? 0;
  }
}

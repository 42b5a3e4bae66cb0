import { Injectable, type OnModuleInit } from '@nestjs/common';
import { counter, Database, gauge } from '@sanaga/service-kit';
import { CHANNELS } from './message.entity.js';

const OUTCOMES = ['sent', 'unwanted', 'failed', 'refused', 'expired'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const messageOutcomes = counter(
  'sanaga_messages_total',
  'Attempts at an email or an SMS, by how they ended',
  ['channel', 'outcome'],
);

/** Every replica reports the same gauges, which are the queue's. */
@Injectable()
export class DeliveryMetrics implements OnModuleInit {
  constructor(private readonly database: Database) {}

  onModuleInit(): void {
    // A rate cannot see the first count of a series that did not exist before.
    for (const channel of CHANNELS) {
      for (const outcome of OUTCOMES) messageOutcomes.inc({ channel, outcome }, 0);
    }
    gauge('sanaga_emails_waiting', 'Emails that have yet to be sent', () => this.read('count(*)'));
    gauge('sanaga_email_lag_seconds', 'Age of the oldest news that has yet to be mailed', () =>
      this.read('greatest(0, extract(epoch FROM now() - min(occurred_at)))::float'),
    );
  }

  private async read(aggregate: string): Promise<number> {
    const [{ value }] = await this.database.manager.query<[{ value: number }]>(
      `SELECT ${aggregate} AS value FROM messages WHERE channel = 'email'`,
    );
    return value;
  }
}

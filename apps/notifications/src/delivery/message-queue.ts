import { Injectable } from '@nestjs/common';
import { addDays } from '@sanaga/domain';
import { Clock, Database, log, prepared, type Transaction } from '@sanaga/service-kit';
import { Message, type Channel } from './message.entity.js';
import { Undeliverable } from './undeliverable.js';

/** How many messages one replica sends at once on a channel. */
export const BATCH_SIZE = 5;

/** Longer than an attempt lasts, and so how long a killed replica holds its messages up. */
const LEASE_MS = 60_000;
const GIVE_UP_AFTER_DAYS = 3;
const retryDelayMs = (attempts: number): number => Math.min(1_000 * 2 ** attempts, 60_000);

/**
 * The statistics of a queue are always out of date. `OFFSET 0` keeps the planner from asking of a
 * whole backlog which messages are first in their lane: it stops once it has a batch.
 */
const LEASE = `
  UPDATE messages SET due_at = $3 WHERE id = ANY(ARRAY(
    SELECT id FROM messages WHERE due_at <= $2 AND id = ANY(ARRAY(
      SELECT id FROM (SELECT id, lane FROM messages WHERE channel = $1 AND due_at <= $2
                      ORDER BY due_at OFFSET 0) due
      WHERE id = (SELECT id FROM messages WHERE lane = due.lane
                  ORDER BY occurred_at, position LIMIT 1)
      LIMIT ${BATCH_SIZE}))
    FOR NO KEY UPDATE SKIP LOCKED))
  RETURNING id, channel, user_id AS "userId", content, attempts, expires_at AS "expiresAt"`;

type Leased = Pick<Message, 'id' | 'channel' | 'userId' | 'content' | 'attempts' | 'expiresAt'>;

const ADD = prepared(`
  INSERT INTO messages (id, channel, user_id, lane, content, occurred_at, due_at, expires_at)
  SELECT gen_random_uuid(), channel, "userId", lane, content, "occurredAt", $2,
         coalesce("expiresAt", $3)
  FROM json_to_recordset($1) AS (channel text, "userId" uuid, lane text, content jsonb,
                                 "occurredAt" timestamptz, "expiresAt" timestamptz)`);

interface NewMessage extends Pick<
  Message,
  'channel' | 'userId' | 'lane' | 'content' | 'occurredAt'
> {
  expiresAt?: string;
}

type Send<Content> = (content: Content, messageId: string) => Promise<void>;

/** Gets each message sent at least once, and those of one lane in the order of their events. */
@Injectable()
export class MessageQueue {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async add(tx: Transaction, ...messages: NewMessage[]): Promise<void> {
    const now = this.clock.now();
    await tx.query(ADD, [JSON.stringify(messages), now, addDays(now, GIVE_UP_AFTER_DAYS)]);
  }

  /** Resolves to whether any message was due. `send` runs with no transaction open. */
  async sendBatch<Content>(channel: Channel, send: Send<Content>): Promise<boolean> {
    const messages = await this.lease(channel);
    await Promise.all(messages.map((message) => this.attempt(message, send)));
    return messages.length > 0;
  }

  private async lease(channel: Channel): Promise<Leased[]> {
    const values = [channel, this.clock.now(), this.in(LEASE_MS)];
    const [messages] = await this.database.manager.query<[Leased[]]>(LEASE, values);
    return messages;
  }

  private async attempt<Content>(message: Leased, send: Send<Content>): Promise<void> {
    const { manager } = this.database;
    const { id, channel, userId, attempts } = message;
    try {
      if (message.expiresAt <= this.clock.now()) throw new Undeliverable('It has expired');
      await send(message.content as Content, id);
    } catch (error) {
      const about = { err: error, messageId: id, channel, userId, attempts };
      if (!(error instanceof Undeliverable)) {
        log.warn(about, 'A message was not sent and will be retried');
        const dueAt = this.in(retryDelayMs(attempts));
        await manager.update(Message, { id }, { attempts: attempts + 1, dueAt });
        return;
      }
      log.error(about, 'A message was given up');
    }
    await manager.query('DELETE FROM messages WHERE id = $1', [id]);
  }

  private in(delayMs: number): Date {
    return new Date(this.clock.now().getTime() + delayMs);
  }
}

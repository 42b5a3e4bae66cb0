import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { addDays } from '@sanaga/domain';
import { Clock, Database, log, SKIP_LOCKED, type Transaction } from '@sanaga/service-kit';
import { In, LessThanOrEqual } from 'typeorm';
import { Message, type Channel } from './message.entity.js';
import { Undeliverable } from './undeliverable.js';

/** How many messages one replica sends at once on a channel. */
export const BATCH_SIZE = 5;

/** Longer than an attempt lasts, and so how long a killed replica holds its messages up. */
const LEASE_MS = 60_000;
const GIVE_UP_AFTER_DAYS = 3;
const retryDelayMs = (attempts: number): number => Math.min(1_000 * 2 ** attempts, 60_000);

const IS_FIRST_IN_LANE = `NOT EXISTS (
  SELECT FROM messages earlier
  WHERE earlier.lane = message.lane
    AND (earlier.occurred_at, earlier.position) < (message.occurred_at, message.position))`;

type NewMessage = Pick<Message, 'channel' | 'userId' | 'lane' | 'content' | 'occurredAt'>;
type Send<Content> = (content: Content, messageId: string) => Promise<void>;

/** Gets each message sent at least once, and those of one lane in the order of their events. */
@Injectable()
export class MessageQueue {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  async add(tx: Transaction, message: NewMessage, expiresAt?: string): Promise<void> {
    const now = this.clock.now();
    await tx.insert(Message, {
      ...message,
      id: randomUUID(),
      dueAt: now,
      expiresAt: expiresAt ?? addDays(now, GIVE_UP_AFTER_DAYS),
    });
  }

  /** Resolves to whether any message was due. `send` runs with no transaction open. */
  async sendBatch<Content>(channel: Channel, send: Send<Content>): Promise<boolean> {
    const messages = await this.lease(channel);
    await Promise.all(messages.map((message) => this.attempt(message, send)));
    return messages.length > 0;
  }

  private lease(channel: Channel): Promise<Message[]> {
    return this.database.transaction(async (tx) => {
      const messages = await tx
        .createQueryBuilder(Message, 'message')
        .setFindOptions({ ...SKIP_LOCKED, order: { dueAt: 'ASC' } })
        .where({ channel, dueAt: LessThanOrEqual(this.clock.now()) })
        .andWhere(IS_FIRST_IN_LANE)
        .limit(BATCH_SIZE)
        .getMany();
      const ids = messages.map(({ id }) => id);
      if (ids.length > 0) await tx.update(Message, { id: In(ids) }, { dueAt: this.in(LEASE_MS) });
      return messages;
    });
  }

  private async attempt<Content>(message: Message, send: Send<Content>): Promise<void> {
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
    await manager.delete(Message, { id });
  }

  private in(delayMs: number): Date {
    return new Date(this.clock.now().getTime() + delayMs);
  }
}

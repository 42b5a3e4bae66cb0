import { jetstream } from '@nats-io/jetstream';
import { Inject, Injectable } from '@nestjs/common';
import type { EventOf } from '@sanaga/contracts';
import { SERVICE_NAME } from '@sanaga/service-kit';
import { Bus } from '../calls/bus.js';
import { STREAM_NAME, subjectOf } from '../events/stream.js';
import { peopleIn } from './closed-accounts.js';

const SEARCH_TIMEOUT_MS = 50_000;
/** NATS removes the reader by itself, so no service needs the right to delete a consumer. */
const READER_EXPIRY_MS = 30_000;

/** Takes a person out of the events that this service has published. */
@Injectable()
export class StreamErasure {
  private readonly client;

  constructor(
    @Inject(SERVICE_NAME) private readonly service: string,
    bus: Bus,
  ) {
    this.client = jetstream(bus.connection);
  }

  /** A message cannot be edited. Its copy comes first, for consumers that have yet to apply it. */
  async erase(userId: string): Promise<void> {
    const { streams } = await this.client.jetstreamManager(false);
    for (const [sequence, event] of await this.search(userId)) {
      const copy = JSON.stringify({ ...event, personal: null });
      await this.client.publish(subjectOf(event.type), copy, { msgID: `${event.id}-erased` });
      await streams.deleteMessage(STREAM_NAME, sequence);
    }
  }

  /** Reads the stream itself, since the outbox knows of no event that was published twice. */
  private async search(userId: string): Promise<Map<number, EventOf>> {
    const found = new Map<number, EventOf>();
    const reader = await this.client.consumers.get(STREAM_NAME, {
      filter_subjects: subjectOf(`${this.service}.>`),
      inactive_threshold: READER_EXPIRY_MS,
    });
    if ((await reader.info(true)).num_pending === 0) return found;
    const messages = await reader.consume({ max_messages: 500 });
    const timeout = setTimeout(() => messages.stop(), SEARCH_TIMEOUT_MS).unref();
    for await (const message of messages) {
      const event = message.json<EventOf>();
      if (peopleIn(event).includes(userId)) found.set(message.seq, event);
      if (message.info.pending > 0) continue;
      clearTimeout(timeout);
      return found;
    }
    throw new Error('The stream was not read to its end');
  }
}

import assert from 'node:assert/strict';
import { jetstreamManager } from '@nats-io/jetstream';
import { SERVICE_NAMES } from '@sanaga/contracts';
import { Bus, STREAM_NAME } from '@sanaga/messaging';
import { eventually, sql, stack } from '@sanaga/testing';

export async function untilPublished(): Promise<void> {
  for (const service of SERVICE_NAMES) {
    await eventually(async () => {
      const waiting = await sql(service, 'SELECT FROM outbox WHERE published_at IS NULL');
      assert.equal(waiting.length, 0, `${service} does not publish its events`);
    });
  }
}

/** Waits until every event is published, and acknowledged by each of its consumers. */
export async function untilApplied(): Promise<void> {
  const bus = await Bus.connect('test', stack.natsUrl);
  const { streams, consumers } = await jetstreamManager(bus.connection, { checkAPI: false });
  const eventCount = async () => (await streams.info(STREAM_NAME)).state.last_seq;
  try {
    await eventually(async () => {
      const before = await eventCount();
      const behind = [];
      for await (const { name, num_pending, num_ack_pending } of consumers.list(STREAM_NAME)) {
        if (num_pending + num_ack_pending > 0) behind.push(name);
      }
      assert(behind.length === 0, `These consumers do not apply their events: ${behind.join()}`);
      await untilPublished();
      assert.equal(await eventCount(), before, 'Events keep coming');
    }, 60_000);
  } finally {
    await bus.close();
  }
}

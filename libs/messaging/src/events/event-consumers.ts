import { setTimeout as delay } from 'node:timers/promises';
import type { Consumer, ConsumerMessages } from '@nats-io/jetstream';
import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import type { EventOf } from '@sanaga/contracts';
import { inSpan, isOutage, loadConfig, log, Loop, SERVICE_NAME } from '@sanaga/service-kit';
import pLimit from 'p-limit';
import { accept, type Delivery } from './delivery.js';
import { eventDuration } from './event-metrics.js';
import { EventsConfig } from './events.config.js';
import { inArrivals } from './in-arrivals.js';
import { Inbox } from './inbox.js';
import { EventStream } from './stream.js';

const FETCH_MS = 5_000;
const MAX_FETCHED = 25;
const MAX_GROUPED = 100;
const GATHER_MS = 200;
const ENTITIES_AT_ONCE = 4;
const RECONNECT_PAUSE_MS = 1_000;

const retryDelayMs = (attempt: number): number => Math.min(100 * 2 ** attempt, 60_000);

const spanOf = (event: EventOf) => ({ name: event.type, kind: 'CONSUMER', after: event }) as const;

/** Feeds the inbox from the stream, and acknowledges an event only after its commit. */
@Injectable()
export class EventConsumers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly config = loadConfig(EventsConfig);
  private loops: Loop[] = [];
  private isStopping = false;
  private readonly consumers = new Map<string, Consumer>();
  private readonly batches = new Map<string, ConsumerMessages>();

  constructor(
    @Inject(SERVICE_NAME) private readonly service: string,
    private readonly stream: EventStream,
    private readonly inbox: Inbox,
  ) {}

  onApplicationBootstrap(): void {
    this.loops = this.inbox.eventTypes.map(
      (type) => new Loop(`consume ${type}`, RECONNECT_PAUSE_MS, () => this.consumeBatch(type)),
    );
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    for (const batch of this.batches.values()) batch.stop();
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private async consumeBatch(type: string): Promise<boolean> {
    const consumer = this.consumers.get(type) ?? (await this.stream.consumer(this.service, type));
    // Forgotten unless it delivers, so that one lost with its stream is created again.
    this.consumers.delete(type);
    if (this.isStopping) return false;
    const { isGrouping } = this.inbox;
    const most = isGrouping ? MAX_GROUPED : MAX_FETCHED;
    const batch = await consumer.fetch({ max_messages: most, expires: FETCH_MS });
    this.batches.set(type, batch);
    for await (const messages of inArrivals(batch, most)) {
      const deliveries = messages.flatMap((message) => accept(message) ?? []);
      if (isGrouping && deliveries.length > 1 && (await this.deliverTogether(deliveries))) {
        // Events are coming fast: a larger group costs little more than a small one.
        if (deliveries.length < most / 2) await delay(GATHER_MS);
      } else {
        await this.deliverEach(deliveries, isGrouping ? 1 : ENTITIES_AT_ONCE);
      }
    }
    if (batch.getProcessed() > 0) this.consumers.set(type, consumer);
    return true;
  }

  /** Returns false, with nothing applied, if any fails: alone, it will hold back no other. */
  private async deliverTogether(deliveries: Delivery[]): Promise<boolean> {
    const startedAtMs = performance.now();
    const applied = this.inbox.applyTogether(deliveries.map(({ event }) => event));
    try {
      await Promise.all(deliveries.map(({ event }) => inSpan(spanOf(event), () => applied)));
    } catch (error) {
      log.warn({ err: error }, 'A group of events failed, and each will be tried alone');
      return false;
    }
    const secondsEach = (performance.now() - startedAtMs) / 1000 / deliveries.length;
    for (const { event, message } of deliveries) {
      eventDuration.observe({ type: event.type, outcome: 'applied' }, secondsEach);
      message.ack();
    }
    return true;
  }

  /** An entity's events go in turn, since they would only queue at its lock. */
  private async deliverEach(deliveries: Delivery[], entitiesAtOnce: number): Promise<void> {
    const entityIds = new Set(deliveries.map(({ event }) => event.entityId));
    await pLimit(entitiesAtOnce).map(entityIds, async (entityId) => {
      for (const delivery of deliveries) {
        if (delivery.event.entityId === entityId) await this.deliver(delivery);
      }
    });
  }

  private async deliver({ event, message }: Delivery): Promise<void> {
    const attempt = message.info.deliveryCount;
    const observe = eventDuration.startTimer({ type: event.type });
    try {
      await inSpan(spanOf(event), () => this.inbox.apply(event));
      observe({ outcome: 'applied' });
    } catch (error) {
      if (attempt < this.config.EVENT_MAX_ATTEMPTS || isOutage(error)) {
        const about = { eventId: event.id, type: event.type, requestId: event.correlationId };
        log.warn({ ...about, err: error, attempt }, 'An event failed and will be retried');
        observe({ outcome: 'retried' });
        message.nak(retryDelayMs(attempt));
        return;
      }
      await this.inbox.park(event, error);
      observe({ outcome: 'parked' });
    }
    message.ack();
  }
}

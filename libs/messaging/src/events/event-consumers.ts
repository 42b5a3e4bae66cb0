import type { Consumer, ConsumerMessages } from '@nats-io/jetstream';
import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import { inSpan, isOutage, loadConfig, log, Loop, SERVICE_NAME } from '@sanaga/service-kit';
import { accept, type Delivery } from './delivery.js';
import { eventDuration } from './event-metrics.js';
import { EventsConfig } from './events.config.js';
import { Inbox } from './inbox.js';
import { EventStream } from './stream.js';

const FETCH_MS = 5_000;
const MAX_FETCHED = 25;
const RECONNECT_PAUSE_MS = 1_000;

const retryDelayMs = (attempt: number): number => Math.min(100 * 2 ** attempt, 60_000);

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
    const batch = await consumer.fetch({ max_messages: MAX_FETCHED, expires: FETCH_MS });
    this.batches.set(type, batch);
    for await (const message of batch) {
      const delivery = accept(message);
      if (delivery) await this.deliver(delivery);
    }
    if (batch.getProcessed() > 0) this.consumers.set(type, consumer);
    return true;
  }

  private async deliver({ event, message }: Delivery): Promise<void> {
    const span = { name: event.type, kind: 'CONSUMER', after: event } as const;
    const attempt = message.info.deliveryCount;
    const observe = eventDuration.startTimer({ type: event.type });
    try {
      await inSpan(span, () => this.inbox.apply(event));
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

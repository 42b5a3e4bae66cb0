import type { Consumer, ConsumerMessages, JsMsg } from '@nats-io/jetstream';
import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import type { EventOf } from '@sanaga/contracts';
import { inSpan, isOutage, loadConfig, log, Loop, SERVICE_NAME } from '@sanaga/service-kit';
import { eventDelay, eventDuration } from './event-metrics.js';
import { EventsConfig } from './events.config.js';
import { Inbox } from './inbox.js';
import { EventStream, subjectOf } from './stream.js';

const BATCH = { max_messages: 25, expires: 5_000 };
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
    const batch = await consumer.fetch(BATCH);
    this.batches.set(type, batch);
    for await (const message of batch) await this.deliver(message);
    if (batch.getProcessed() > 0) this.consumers.set(type, consumer);
    return true;
  }

  private async deliver(message: JsMsg): Promise<void> {
    const event = message.json<EventOf>();
    // NATS vouches for the subject alone, so an event of any other type is not its publisher's.
    if (message.subject !== subjectOf(event.type)) {
      log.error({ subject: message.subject }, 'An event of another type was dropped');
      message.term();
      return;
    }
    const attempt = message.info.deliveryCount;
    if (attempt === 1) eventDelay.observe(Math.max(0, Date.now() - message.time.getTime()) / 1000);
    const observe = eventDuration.startTimer({ type: event.type });
    const span = { name: event.type, kind: 'CONSUMER', after: event } as const;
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

import type { Consumer, ConsumerMessages, JsMsg } from '@nats-io/jetstream';
import {
  Inject,
  Injectable,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import type { EventOf } from '@sanaga/contracts';
import { isOutage, loadConfig, log, Loop, SERVICE_NAME } from '@sanaga/service-kit';
import { IsInt, Min } from 'class-validator';
import { Inbox } from './inbox.js';
import { EventStream } from './stream.js';

const BATCH = { max_messages: 25, expires: 5_000 };
const RECONNECT_PAUSE_MS = 1_000;

class ConsumerConfig {
  /** The default makes about eight minutes, which outlasts a restart of what the event waits for. */
  @Min(1) @IsInt() EVENT_MAX_ATTEMPTS: number = 16;
}

const retryDelayMs = (attempt: number): number => Math.min(100 * 2 ** attempt, 60_000);

/** Feeds the inbox from the stream, and acknowledges an event only after its commit. */
@Injectable()
export class EventConsumers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly config = loadConfig(ConsumerConfig);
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
    try {
      await this.inbox.apply(event);
    } catch (error) {
      const attempt = message.info.deliveryCount;
      if (attempt < this.config.EVENT_MAX_ATTEMPTS || isOutage(error)) {
        const about = { eventId: event.id, type: event.type, requestId: event.correlationId };
        log.warn({ ...about, err: error, attempt }, 'An event failed and will be retried');
        message.nak(retryDelayMs(attempt));
        return;
      }
      await this.inbox.park(event, error);
    }
    message.ack();
  }
}

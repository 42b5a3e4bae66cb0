import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import type { NatsConnection, Subscription, SubscriptionOptions } from '@nats-io/transport-node';
import { ServerNats } from '@nestjs/microservices';

/** NATS may be away, and then it has nothing more to deliver. */
const DRAIN_TIMEOUT_MS = 2_000;

/** Nest's server unsubscribes at once, which drops the calls that NATS has already sent its way. */
export class DrainingServer extends ServerNats {
  private readonly draining: Subscription[] = [];

  override bindEvents(connection: NatsConnection): void {
    super.bindEvents({
      subscribe: (subject: string, options: SubscriptionOptions) => {
        const subscription = connection.subscribe(subject, options);
        this.draining.push(subscription);
        return subscription;
      },
    });
  }

  override async close(): Promise<void> {
    const drained = Promise.allSettled(this.draining.splice(0).map((each) => each.drain()));
    await Promise.race([drained, delay(DRAIN_TIMEOUT_MS, undefined, { ref: false })]);
    // Nest counts a call as in hand only once it has decoded it.
    await nextTurn();
    await super.close();
  }
}

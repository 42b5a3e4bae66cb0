import type { JsMsg } from '@nats-io/jetstream';
import type { EventOf } from '@sanaga/contracts';
import { log } from '@sanaga/service-kit';
import { eventDelay } from './event-metrics.js';
import { subjectOf } from './stream.js';

export interface Delivery {
  event: EventOf;
  message: JsMsg;
}

/** A message that cannot be read must not take with it those that arrived at the same time. */
function eventIn(message: JsMsg): EventOf | null {
  try {
    return message.json<EventOf | null>();
  } catch {
    return null;
  }
}

export function accept(message: JsMsg): Delivery | undefined {
  const event = eventIn(message);
  // NATS vouches for the subject alone, so an event of any other type is not its publisher's.
  if (!event || message.subject !== subjectOf(event.type)) {
    log.error({ subject: message.subject }, 'An event of another type was dropped');
    message.term();
    return undefined;
  }
  if (message.info.deliveryCount === 1) {
    eventDelay.observe(Math.max(0, Date.now() - message.time.getTime()) / 1000);
  }
  return { event, message };
}

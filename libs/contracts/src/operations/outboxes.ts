import { defineCall, shape } from '../protocol/call.js';
import type { EventOf } from '../protocol/event.js';
import type { ServiceName } from './services.js';

export interface OutboxPage {
  /** May be empty before the end, where a stretch holds none of the wanted types. */
  events: EventOf[];
  /** Where the next page starts. */
  position: number;
  /** The position of the outbox's newest event. */
  end: number;
}

/** Reads a service's past events, as they now are: an erased personal part is null. */
export const readOutboxOf = (service: ServiceName) =>
  defineCall({
    subject: `${service}.read-outbox`,
    access: 'internal',
    input: shape<{ after: number; types: string[] }>(),
    reply: shape<OutboxPage>(),
  });

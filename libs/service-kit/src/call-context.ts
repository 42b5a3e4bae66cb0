import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { Actor } from '@sanaga/contracts';

/** Follows one call through every service that it reaches, and into the events that it causes. */
export interface CallContext {
  requestId: string;
  actor: Actor | null;
  idempotencyKey?: string;
}

export const callContexts = new AsyncLocalStorage<CallContext>();

/** Work that no call started, such as a job, gets a request id of its own. */
export const newContext = (requestId: string = randomUUID()): CallContext => ({
  requestId,
  actor: null,
});

export const currentContext = (): CallContext => callContexts.getStore() ?? newContext();

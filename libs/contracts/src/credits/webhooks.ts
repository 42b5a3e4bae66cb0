import { defineCall, nothing, shape } from '../protocol/call.js';

/** Covers the calls to the provider that a webhook leads to. */
const TIMEOUT_MS = 25_000;

export const receiveStripeEvent = defineCall({
  subject: 'credits.receive-stripe-event',
  access: 'public',
  input: shape<{ rawBody: string; signature: string }>(),
  reply: nothing,
  timeoutMs: TIMEOUT_MS,
});

/** Nothing signs it, so it only names the payment to ask the provider about. */
export const receiveMobileMoneyHint = defineCall({
  subject: 'credits.receive-mobile-money-hint',
  access: 'public',
  input: shape<{ token: string }>(),
  reply: nothing,
  timeoutMs: TIMEOUT_MS,
});

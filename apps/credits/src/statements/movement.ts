/** A reversal either takes back a payment to us, or brings back money that we sent. */
export const MOVEMENTS = ['incoming', 'outgoing', 'failed', 'taken_back', 'came_back'] as const;
export type Movement = (typeof MOVEMENTS)[number];

import { shape } from '../protocol/call.js';
import { defineEvent } from '../protocol/event.js';

export const REFUND_REASONS = [
  'short_payment',
  'excess_payment',
  /** The escrow was already funded. */
  'second_payment',
  /** The escrow was already closed. */
  'late_payment',
  /** The request ended, and this much of its escrow was not released. */
  'settlement',
] as const;
export type RefundReason = (typeof REFUND_REASONS)[number];

export const REFUND_STATUSES = ['pending'] as const;
export type RefundStatus = (typeof REFUND_STATUSES)[number];

export interface RefundSnapshot {
  id: string;
  /** The money goes back the way that this payment came. */
  paymentId: string;
  requestId: string;
  customerId: string;
  reason: RefundReason;
  status: RefundStatus;
  amountCents: number;
  createdAt: string;
}

export const refundChanged = defineEvent({
  type: 'credits.refund-changed',
  data: shape<RefundSnapshot>(),
});

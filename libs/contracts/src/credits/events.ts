import type { MobileProvider } from '@sanaga/domain';
import { shape } from '../protocol/call.js';
import { defineEvent } from '../protocol/event.js';
import type { CheckoutFailure, PaymentMethod, ReviewStatus } from './incoming-payments.js';

export interface PaymentSnapshot {
  id: string;
  status: ReviewStatus;
  method: PaymentMethod;
  failure: CheckoutFailure | null;
  mobileProvider: MobileProvider | null;
  transactionReference: string;
  amountCents: number;
  receivedCents: number | null;
  createdAt: string;
  reviewedAt: string | null;
}

export interface PaymentSender {
  phoneNumber: string | null;
  adminNotes: string | null;
}

export const paymentChanged = defineEvent({
  type: 'credits.payment-changed',
  data: shape<PaymentSnapshot & { requestId: string; customerId: string; refundCents: number }>(),
  personal: shape<PaymentSender>(),
});

export const depositChanged = defineEvent({
  type: 'credits.deposit-changed',
  data: shape<PaymentSnapshot & { agentId: string }>(),
  personal: shape<PaymentSender>(),
});

export const escrowFunded = defineEvent({
  type: 'credits.escrow-funded',
  data: shape<{ requestId: string; amountCents: number }>(),
});

import assert from 'node:assert/strict';
import type { Deposit, Payment, PaymentSender, PaymentSnapshot } from '@sanaga/contracts';
import type { IncomingPayment } from './incoming-payment.entity.js';

export const toSnapshot = (payment: IncomingPayment): PaymentSnapshot => ({
  id: payment.id,
  status: payment.status,
  method: payment.method,
  failure: payment.failure,
  mobileProvider: payment.mobileProvider,
  transactionReference: payment.transactionReference,
  amountCents: payment.amountCents,
  receivedCents: payment.receivedCents,
  createdAt: payment.createdAt.toISOString(),
  reviewedAt: payment.reviewedAt?.toISOString() ?? null,
});

export const toSender = ({ phoneNumber, adminNotes }: IncomingPayment): PaymentSender => ({
  phoneNumber,
  adminNotes,
});

export function requestIdOf({ requestId }: IncomingPayment): string {
  assert(requestId, 'A deposit has no request');
  return requestId;
}

export const toDeposit = (deposit: IncomingPayment): Deposit => ({
  ...toSnapshot(deposit),
  ...toSender(deposit),
  agentId: deposit.senderId,
  redirectUrl: deposit.redirectUrl,
});

export const toPayment = (payment: IncomingPayment): Payment => ({
  ...toSnapshot(payment),
  ...toSender(payment),
  requestId: requestIdOf(payment),
  redirectUrl: payment.redirectUrl,
  refundCents: payment.refundCents,
});

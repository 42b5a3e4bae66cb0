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

/** What a customer's payment pays. */
export function billOf({ requestId, billId }: IncomingPayment) {
  assert(requestId && billId, 'A deposit has no bill');
  return { requestId, billId };
}

export const toDeposit = (deposit: IncomingPayment): Deposit => ({
  ...toSnapshot(deposit),
  ...toSender(deposit),
  agentId: deposit.senderId,
  redirectUrl: deposit.redirectUrl,
});

/** As its payer and staff see it. */
export const toPayment = (payment: IncomingPayment): Payment => ({
  ...toSnapshot(payment),
  ...toSender(payment),
  ...billOf(payment),
  linkId: payment.linkId,
  redirectUrl: payment.redirectUrl,
  refundCents: payment.refundCents,
});

/** The number and the provider's page of someone who paid through a link are theirs alone. */
export const toCustomerPayment = (payment: IncomingPayment): Payment =>
  toPayment(payment.linkId ? { ...payment, phoneNumber: null, redirectUrl: null } : payment);

import assert from 'node:assert/strict';
import type { Deposit, Payment, TransferSender, TransferSnapshot } from '@sanaga/contracts';
import type { Remittance } from './remittance.entity.js';

export const toSnapshot = (remittance: Remittance): TransferSnapshot => ({
  id: remittance.id,
  status: remittance.status,
  method: remittance.method,
  failure: remittance.failure,
  mobileProvider: remittance.mobileProvider,
  transactionReference: remittance.transactionReference,
  amountCents: remittance.amountCents,
  receivedCents: remittance.receivedCents,
  createdAt: remittance.createdAt.toISOString(),
  reviewedAt: remittance.reviewedAt?.toISOString() ?? null,
});

export const toSender = ({ phoneNumber, adminNotes }: Remittance): TransferSender => ({
  phoneNumber,
  adminNotes,
});

export function requestIdOf({ requestId }: Remittance): string {
  assert(requestId, 'Only a payment has a request');
  return requestId;
}

export const toDeposit = (deposit: Remittance): Deposit => ({
  ...toSnapshot(deposit),
  ...toSender(deposit),
  agentId: deposit.senderId,
  redirectUrl: deposit.redirectUrl,
});

export const toPayment = (payment: Remittance): Payment => ({
  ...toSnapshot(payment),
  ...toSender(payment),
  requestId: requestIdOf(payment),
  redirectUrl: payment.redirectUrl,
  refundCents: payment.refundCents,
});

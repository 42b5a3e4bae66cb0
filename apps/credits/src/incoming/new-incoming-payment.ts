import { randomUUID } from 'node:crypto';
import type { PaymentMethod } from '@sanaga/contracts';
import { canonicalReference } from '@sanaga/domain';
import type { Transaction } from '@sanaga/service-kit';
import { IncomingPayment, type Purpose } from './incoming-payment.entity.js';

/**
 * How many payments by one method may be pending for an agent, or for a request. Each costs an
 * admin's or a provider's time.
 */
const MAX_PENDING: Record<Purpose, number> = { deposit: 20, payment: 5 };

/** Without this lock, payments that are filed at the same moment could together pass the limit. */
const LOCK = 'SELECT pg_advisory_xact_lock(hashtextextended($1, 0))';

export type Intent = Pick<IncomingPayment, 'purpose' | 'senderId' | 'requestId' | 'amountCents'>;

type PaidBy = Pick<IncomingPayment, 'method' | 'mobileProvider' | 'phoneNumber'> &
  Partial<Pick<IncomingPayment, 'transactionReference'>>;

/** What is pending by this method for the same request or agent. None is added until `tx` ends. */
export async function lockPending(
  tx: Transaction,
  { purpose, senderId, requestId }: Intent,
  method: PaymentMethod,
): Promise<IncomingPayment[]> {
  const owner = requestId ? { requestId } : { senderId };
  await tx.query(LOCK, [`credits.pending-transfers ${requestId ?? senderId}`]);
  return tx.findBy(IncomingPayment, { ...owner, purpose, method, status: 'pending' });
}

export const hasRoom = ({ purpose }: Intent, pending: IncomingPayment[]): boolean =>
  pending.length < MAX_PENDING[purpose];

export function newIncomingPayment(
  intent: Intent,
  createdAt: Date,
  paidBy: PaidBy,
): IncomingPayment {
  const id = randomUUID();
  const { purpose, senderId, requestId, amountCents } = intent;
  const { method, mobileProvider, phoneNumber, transactionReference = id } = paidBy;
  return {
    id,
    purpose,
    senderId,
    requestId,
    amountCents,
    method,
    mobileProvider,
    phoneNumber,
    transactionReference,
    canonicalReference: canonicalReference(transactionReference),
    receivedCents: null,
    refundCents: 0,
    status: 'pending',
    redirectUrl: null,
    failure: null,
    adminNotes: null,
    reviewedBy: null,
    reviewedAt: null,
    version: 1,
    createdAt,
  };
}

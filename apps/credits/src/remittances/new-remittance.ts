import { randomUUID } from 'node:crypto';
import type { PaymentMethod } from '@sanaga/contracts';
import { canonicalReference } from '@sanaga/domain';
import type { Transaction } from '@sanaga/service-kit';
import { Remittance, type Purpose } from './remittance.entity.js';

/** Of one agent, and of one request, by one method. Each costs an admin's or a provider's time. */
const MAX_PENDING: Record<Purpose, number> = { deposit: 20, payment: 5 };

/** Without it, simultaneous reports would each count the same earlier ones. */
const LOCK = 'SELECT pg_advisory_xact_lock(hashtextextended($1, 0))';

export type Intent = Pick<Remittance, 'purpose' | 'senderId' | 'requestId' | 'amountCents'>;

type Route = Pick<Remittance, 'method' | 'mobileProvider' | 'phoneNumber'> &
  Partial<Pick<Remittance, 'transactionReference'>>;

/** What is pending by this method for the same request or agent. None is added until `tx` ends. */
export async function lockPending(
  tx: Transaction,
  { purpose, senderId, requestId }: Intent,
  method: PaymentMethod,
): Promise<Remittance[]> {
  const owner = requestId ? { requestId } : { senderId };
  await tx.query(LOCK, [`credits.pending-transfers ${requestId ?? senderId}`]);
  return tx.findBy(Remittance, { ...owner, purpose, method, status: 'pending' });
}

export const hasRoom = ({ purpose }: Intent, pending: Remittance[]): boolean =>
  pending.length < MAX_PENDING[purpose];

export function newRemittance(intent: Intent, createdAt: Date, route: Route): Remittance {
  const id = randomUUID();
  const { purpose, senderId, requestId, amountCents } = intent;
  const { method, mobileProvider, phoneNumber, transactionReference = id } = route;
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

import { Refusal } from '@sanaga/contracts';
import { canonicalReference } from '@sanaga/domain';
import { violates, type Transaction } from '@sanaga/service-kit';
import { ONE_USE_PER_REFERENCE, IncomingPayment } from './incoming-payment.entity.js';

export function refuseUsedReference(error: unknown): never {
  if (!violates(error, ONE_USE_PER_REFERENCE)) throw error;
  throw new Refusal('reference_already_used', {
    issues: { transactionReference: { code: 'already_used' } },
  });
}

/**
 * Where an upgrade found one reference stored twice, only one of the payments kept it. The other
 * can be approved only if it can take the reference, that is, once the first has been rejected.
 */
export async function takeOwnReference(tx: Transaction, payment: IncomingPayment): Promise<void> {
  const reference = canonicalReference(payment.transactionReference);
  if (reference === payment.canonicalReference || reference === '') return;
  await tx
    .update(IncomingPayment, { id: payment.id }, { canonicalReference: reference })
    .catch(refuseUsedReference);
}

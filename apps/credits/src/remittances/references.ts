import { Refusal } from '@sanaga/contracts';
import { canonicalReference } from '@sanaga/domain';
import { violates, type Transaction } from '@sanaga/service-kit';
import { ONE_USE_PER_REFERENCE, Remittance } from './remittance.entity.js';

export function refuseUsedReference(error: unknown): never {
  if (!violates(error, ONE_USE_PER_REFERENCE)) throw error;
  throw new Refusal('reference_already_used', {
    issues: { transactionReference: { code: 'already_used' } },
  });
}

/**
 * Where an upgrade found one reference stored twice, only one of the reports kept it. The other
 * can be approved only if it can take the reference, that is, once the first has been rejected.
 */
export async function takeOwnReference(tx: Transaction, report: Remittance): Promise<void> {
  const reference = canonicalReference(report.transactionReference);
  if (reference === report.canonicalReference || reference === '') return;
  await tx
    .update(Remittance, { id: report.id }, { canonicalReference: reference })
    .catch(refuseUsedReference);
}

import { splitEscrow, type EscrowSplit } from '@sanaga/domain';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';

/** After a partial refund, what remains pays for shipping only if there was any. */
export function splitOf(request: DocumentRequest): EscrowSplit {
  const { totalCents, refundedCents, shippingCents, shippedAt, terms } = request;
  const owesShipping = refundedCents === 0 || shippedAt !== null;
  return splitEscrow(totalCents - refundedCents, owesShipping ? shippingCents : 0, terms);
}

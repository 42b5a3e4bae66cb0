import { splitEscrow, type EscrowSplit } from '@sanaga/domain';
import type { DocumentRequest } from './document-request.entity.js';

/** Whether its present agent has sent a parcel. */
export const wasShipped = ({ shippedAt, wasShippedBeforeRedo }: DocumentRequest): boolean =>
  shippedAt !== null || wasShippedBeforeRedo;

export const unsentShippingOf = (request: DocumentRequest): number =>
  wasShipped(request) ? 0 : request.shippingCents;

/** What a release gives back. An admin's partial refund includes the shipping that was not used. */
export const refundAtRelease = (request: DocumentRequest): number =>
  Math.max(request.refundedCents, unsentShippingOf(request));

/** How its escrow was split, or will be. Until it is delivered, a parcel is expected. */
export function splitOf(request: DocumentRequest): EscrowSplit {
  const { status, settledAt, totalCents, shippingCents, terms } = request;
  const awaitsRelease = status === 'delivered' && !settledAt;
  const refundedCents = awaitsRelease ? refundAtRelease(request) : request.refundedCents;
  const owesShipping = refundedCents === 0 || wasShipped(request);
  return splitEscrow(totalCents - refundedCents, owesShipping ? shippingCents : 0, terms);
}

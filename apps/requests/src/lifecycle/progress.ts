import type { RequestPatch } from './document-request.entity.js';

export const NOT_SHIPPED = {
  courierService: null,
  trackingNumber: null,
  shipment: null,
  shippedAt: null,
  deliveredAt: null,
} satisfies RequestPatch;

/** The document has to be obtained, scanned and shipped anew. */
export const NO_DOCUMENT = {
  ...NOT_SHIPPED,
  digitalCopies: 0,
  certifiedAt: null,
  scanApprovedAt: null,
} satisfies RequestPatch;

export const NOTHING_AWAITED = {
  informationAskedAt: null,
  reportedUnobtainableAt: null,
} satisfies RequestPatch;

export const NO_AGENT = {
  ...NO_DOCUMENT,
  ...NOTHING_AWAITED,
  agentId: null,
  agentAssignedAt: null,
  processingStartedAt: null,
  rating: null,
  wasShippedBeforeRedo: false,
} satisfies RequestPatch;

/** A request to which nothing has happened yet. */
export const UNTOUCHED = {
  ...NO_AGENT,
  isFrozen: false,
  refundedCents: 0,
  hasPaymentUnderReview: false,
  remindedOf: null,
  missedDueDate: null,
  referredAt: null,
  chasedAt: null,
  nextTimerAt: null,
  offeredAt: null,
  settledAt: null,
} satisfies RequestPatch;

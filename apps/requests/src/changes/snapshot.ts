import type { RequestSnapshot } from '@sanaga/contracts';
import { stalledOn } from '../lifecycle/chasing.js';
import {
  isOffered,
  needsScreening,
  type DocumentRequest,
} from '../lifecycle/document-request.entity.js';
import { unsentShippingOf } from '../lifecycle/split-of.js';
import { toSummary } from '../viewing/request-views.js';

/** What other services learn of a request. It holds nothing personal. */
export const snapshotOf = (request: DocumentRequest): RequestSnapshot => ({
  customerId: request.customerId,
  ...toSummary(request),
  agentId: request.agentId,
  isOffered: isOffered(request),
  stalledOn: stalledOn(request),
  needsScreening: needsScreening(request),
  checkScan: request.checkScan,
  priceCents: request.priceCents,
  expressCents: request.expressCents,
  shippingCents: request.shippingCents,
  refundedCents: request.refundedCents,
  refundedShippingCents: Math.min(request.refundedCents, unsentShippingOf(request)),
  stars: request.rating?.stars ?? null,
  offeredAt: request.offeredAt?.toISOString() ?? null,
  agentAssignedAt: request.agentAssignedAt?.toISOString() ?? null,
  deliveredAt: request.deliveredAt?.toISOString() ?? null,
});

import { Injectable } from '@nestjs/common';
import { requestChanged, type EventOf, type RequestSnapshot } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { Projector } from '../projection/projector.js';
import { tally } from '../totals/daily-totals.js';
import { Request } from './request.entity.js';

const toInstant = (text: string | null): Date | null => (text ? new Date(text) : null);

/** A field of the snapshot is stored if `Request` has a column of the same name. */
function toRequest(snapshot: RequestSnapshot, version: number): Request {
  // An outbox keeps events for good, and its oldest may lack these two fields.
  const { stalledOn = null, refundedShippingCents = 0 } = snapshot;
  const { isDisputed, isOverdue, isReportedUnobtainable, needsScreening } = snapshot;
  const refundedServiceCents = snapshot.refundedCents - refundedShippingCents;
  return {
    ...snapshot,
    stalledOn,
    needsDecision:
      isDisputed || isOverdue || isReportedUnobtainable || needsScreening || stalledOn !== null,
    serviceCents: Math.max(0, snapshot.priceCents + snapshot.expressCents - refundedServiceCents),
    version,
    createdAt: new Date(snapshot.createdAt),
    offeredAt: toInstant(snapshot.offeredAt),
    agentAssignedAt: toInstant(snapshot.agentAssignedAt),
    deliveredAt: toInstant(snapshot.deliveredAt),
  };
}

/** A request counts on the day when it was submitted, and on the day when it was delivered. */
function tallyOf({ status, paymentStatus, serviceCents, createdAt, deliveredAt }: Request) {
  const isDelivered = status === 'delivered';
  return [
    ...tally(createdAt, {
      requests: 1,
      pendingRequests: status === 'pending',
      paidRequests: paymentStatus !== 'unpaid',
      completedRequests: isDelivered,
    }),
    ...tally(deliveredAt ?? createdAt, {
      deliveredRequests: isDelivered,
      completionRevenueCents: isDelivered && serviceCents,
    }),
  ];
}

@Injectable()
export class RequestsProjection {
  constructor(private readonly projector: Projector) {}

  @OnEvent(requestChanged)
  onRequestChanged(event: EventOf<typeof requestChanged>, tx: Transaction): Promise<void> {
    const request = toRequest(event.data.request, event.entityVersion);
    return this.projector.keep(tx, Request, request, tallyOf);
  }
}

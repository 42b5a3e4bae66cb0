import { Injectable } from '@nestjs/common';
import { requestChanged, type EventOf, type RequestSnapshot } from '@sanaga/contracts';
import { CONTENT_LANGUAGES, localize } from '@sanaga/domain';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { searchTextOf } from '../search/search.js';
import { STATUS_IN_FRENCH } from '../search/status-in-french.js';
import { Projector } from '../totals/projector.js';
import { tallyOfRequest } from '../totals/request-tally.js';
import { Request } from './request.entity.js';

const toInstant = (text: string | null): Date | null => (text ? new Date(text) : null);

function toRequest(snapshot: RequestSnapshot, version: number): Request {
  const { id, documentType, town, status, stalledOn = null, refundedShippingCents = 0 } = snapshot;
  const { isDisputed, isOverdue, isReportedUnobtainable, needsScreening } = snapshot;
  const refundedServiceCents = snapshot.refundedCents - refundedShippingCents;
  const typeNames = CONTENT_LANGUAGES.map((language) => localize(documentType, language).name);
  return {
    id,
    customerId: snapshot.customerId,
    agentId: snapshot.agentId,
    documentType,
    town,
    status,
    paymentStatus: snapshot.paymentStatus,
    isDisputed,
    needsDecision:
      isDisputed || isOverdue || isReportedUnobtainable || needsScreening || stalledOn !== null,
    needsScreening,
    isOffered: snapshot.isOffered,
    isOverdue,
    stalledOn,
    isReportedUnobtainable,
    express: snapshot.express,
    serviceCents: Math.max(0, snapshot.priceCents + snapshot.expressCents - refundedServiceCents),
    totalCents: snapshot.totalCents,
    searchText: searchTextOf(id, town, status, STATUS_IN_FRENCH[status], ...typeNames),
    version,
    createdAt: new Date(snapshot.createdAt),
    offeredAt: toInstant(snapshot.offeredAt),
    agentAssignedAt: toInstant(snapshot.agentAssignedAt),
    deliveredAt: toInstant(snapshot.deliveredAt),
    stars: snapshot.stars,
  };
}

@Injectable()
export class RequestsProjection {
  constructor(private readonly projector: Projector) {}

  @OnEvent(requestChanged)
  onRequestChanged(event: EventOf<typeof requestChanged>, tx: Transaction): Promise<void> {
    const request = toRequest(event.data.request, event.entityVersion);
    return this.projector.keep(tx, Request, request, tallyOfRequest);
  }
}

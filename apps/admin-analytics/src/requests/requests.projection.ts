import { Injectable } from '@nestjs/common';
import { requestChanged, type EventOf, type RequestSnapshot } from '@sanaga/contracts';
import { LANGUAGES, localize } from '@sanaga/domain';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { searchTextOf } from '../search/search.js';
import { tally } from '../totals/daily-totals.js';
import { Projector } from '../totals/projector.js';
import { Request } from './request.entity.js';

function tallyOf({ status, serviceCents, createdAt, deliveredAt }: Request) {
  if (status !== 'delivered') return tally(createdAt, { pendingRequests: status === 'pending' });
  return tally(deliveredAt ?? createdAt, {
    deliveredRequests: 1,
    completionRevenueCents: serviceCents,
  });
}

function toRequest(snapshot: RequestSnapshot, version: number): Request {
  const { id, documentType, town, status } = snapshot;
  const { isDisputed, isOverdue, isReportedUnobtainable, needsScreening } = snapshot;
  const typeNames = LANGUAGES.map((language) => localize(documentType, language).name);
  return {
    id,
    customerId: snapshot.customerId,
    agentId: snapshot.agentId,
    documentType,
    town,
    status,
    paymentStatus: snapshot.paymentStatus,
    isDisputed,
    needsDecision: isDisputed || isOverdue || isReportedUnobtainable || needsScreening,
    express: snapshot.express,
    serviceCents: Math.max(0, snapshot.priceCents + snapshot.expressCents - snapshot.refundedCents),
    totalCents: snapshot.totalCents,
    searchText: searchTextOf(id, town, status, ...typeNames),
    version,
    createdAt: new Date(snapshot.createdAt),
    deliveredAt: snapshot.deliveredAt ? new Date(snapshot.deliveredAt) : null,
  };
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

import { Injectable } from '@nestjs/common';
import { requestChanged, type RequestChange, type RequestSnapshot } from '@sanaga/contracts';
import { Live, Outbox } from '@sanaga/messaging';
import { Clock, currentContext, type Transaction } from '@sanaga/service-kit';
import { DocumentRequest, isOffered } from './document-request.entity.js';
import { HistoryRecord } from './history.entity.js';

export type RequestPatch = Partial<Omit<DocumentRequest, 'id' | 'version'>>;

const snapshotOf = (request: DocumentRequest): RequestSnapshot => ({
  id: request.id,
  customerId: request.customerId,
  agentId: request.agentId,
  documentType: request.documentType,
  town: request.town,
  status: request.status,
  paymentStatus: request.paymentStatus,
  isDisputed: request.isDisputed,
  isOffered: isOffered(request),
  express: request.express,
  checkScan: request.checkScan,
  priceCents: request.priceCents,
  expressCents: request.expressCents,
  shippingCents: request.shippingCents,
  totalCents: request.totalCents,
  estimatedCompletionDate: request.estimatedCompletionDate,
  createdAt: request.createdAt.toISOString(),
  agentAssignedAt: request.agentAssignedAt?.toISOString() ?? null,
  deliveredAt: request.deliveredAt?.toISOString() ?? null,
});

/** The only writer of requests, so that no change goes without its history, event and live hint. */
@Injectable()
export class Changes {
  constructor(
    private readonly outbox: Outbox,
    private readonly live: Live,
    private readonly clock: Clock,
  ) {}

  async create(tx: Transaction, request: DocumentRequest): Promise<void> {
    await tx.insert(DocumentRequest, request);
    await this.report(tx, 'submitted', request);
  }

  /** `before` must be locked. Returns the request as it now is. */
  async apply(
    tx: Transaction,
    before: DocumentRequest,
    change: RequestChange,
    patch: RequestPatch,
  ): Promise<DocumentRequest> {
    const changed = { ...patch, version: before.version + 1, updatedAt: this.clock.now() };
    await tx.update(DocumentRequest, { id: before.id }, changed);
    const after = Object.assign(new DocumentRequest(), before, changed);
    await this.report(tx, change, after, before);
    return after;
  }

  private async report(
    tx: Transaction,
    change: RequestChange,
    request: DocumentRequest,
    before?: DocumentRequest,
  ): Promise<void> {
    const { customerId, shipment, trackingNumber } = request;
    await tx.insert(HistoryRecord, {
      requestId: request.id,
      version: request.version,
      change,
      fromStatus: before?.status ?? null,
      toStatus: request.status,
      actorId: currentContext().actor?.userId ?? null,
      changedAt: request.updatedAt,
    });
    await this.outbox.record(tx, requestChanged, {
      entity: request,
      data: { change, request: snapshotOf(request) },
      ...(shipment &&
        trackingNumber && {
          personal: { of: customerId, fields: { ...shipment, trackingNumber } },
        }),
    });

    for (const userId of new Set([customerId, request.agentId, before?.agentId])) {
      if (userId) this.live.announce(tx, 'requests', { userId });
    }
    if (isOffered(request) || (before && isOffered(before))) {
      this.live.announce(tx, 'available-requests', 'agents');
    }
  }
}

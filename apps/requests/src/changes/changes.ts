import { Injectable } from '@nestjs/common';
import {
  AUTHORISATION_LETTER,
  DIGITAL_COPY,
  requestChanged,
  requestOffered,
  SUPERSEDED_COPY,
  WITHDRAWN_COPY,
  type RequestChange,
} from '@sanaga/contracts';
import { Idempotency, Live, Outbox, type NewEvent } from '@sanaga/messaging';
import { Clock, currentContext, type Transaction } from '@sanaga/service-kit';
import { coveringAgents } from '../claims/covering-agents.js';
import { FileCleanup } from '../files/file-cleanup.js';
import { FileRecord } from '../files/file.entity.js';
import {
  DocumentRequest,
  isOffered,
  type RequestPatch,
} from '../lifecycle/document-request.entity.js';
import { HistoryRecord } from '../lifecycle/history.entity.js';
import { agentAccessHasEnded } from '../lifecycle/party.js';
import { nextTimerOf } from '../lifecycle/timers.js';
import { payoutOf } from '../viewing/request-views.js';
import { snapshotOf } from './snapshot.js';

interface Report {
  change: RequestChange;
  before?: DocumentRequest;
  adminNotes?: string;
}

const timerFor = (request: DocumentRequest) => ({ nextTimerAt: nextTimerOf(request)?.at ?? null });

export function requestNews(
  request: DocumentRequest,
  change: RequestChange,
  formerAgentId: string | null,
): NewEvent<typeof requestChanged> {
  const { customerId, shipment, trackingNumber } = request;
  return {
    entity: request,
    data: { change, request: snapshotOf(request), formerAgentId },
    ...(shipment &&
      trackingNumber && {
        personal: { of: customerId, fields: { trackingNumber, ...shipment } },
      }),
  };
}

/** The only writer of requests, so that no change goes without its history, event and timer. */
@Injectable()
export class Changes {
  constructor(
    private readonly outbox: Outbox,
    private readonly live: Live,
    private readonly cleanup: FileCleanup,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {}

  async create(tx: Transaction, request: DocumentRequest): Promise<void> {
    await tx.insert(DocumentRequest, { ...request, ...timerFor(request) });
    await this.report(tx, request, { change: 'submitted' });
  }

  /** `before` must be locked. Returns the request as it now is. */
  async apply(
    tx: Transaction,
    before: DocumentRequest,
    change: RequestChange,
    patch: RequestPatch,
    adminNotes?: string,
  ): Promise<DocumentRequest> {
    const revision = { version: before.version + 1, updatedAt: this.clock.now() };
    const after = await this.applyQuietly(tx, before, { ...patch, ...revision });
    if (before.digitalCopies > 0 && after.digitalCopies === 0) {
      const category = before.certifiedAt ? SUPERSEDED_COPY : WITHDRAWN_COPY;
      await tx.update(FileRecord, { requestId: before.id, category: DIGITAL_COPY }, { category });
    }
    if (before.agentId && after.agentId !== before.agentId) {
      // It names the agent who has left, and authorises nobody else.
      const letter = { requestId: before.id, category: AUTHORISATION_LETTER };
      await this.cleanup.discard(tx, await tx.findBy(FileRecord, letter));
    }
    const isShutOut =
      after.agentId !== before.agentId || agentAccessHasEnded(after, after.updatedAt);
    if (before.agentId && isShutOut) {
      // Resolving the key of an earlier call would show them the customer's details again.
      await this.idempotency.forgetRepliesAbout(tx, before.agentId, before.id);
    }
    await this.report(tx, after, { change, before, adminNotes });
    return after;
  }

  /** For bookkeeping that is no part of the request's history. */
  async applyQuietly(
    tx: Transaction,
    before: DocumentRequest,
    patch: RequestPatch,
  ): Promise<DocumentRequest> {
    const changed = { ...patch, ...timerFor({ ...before, ...patch }) };
    await tx.update(DocumentRequest, { id: before.id }, changed);
    return { ...before, ...changed };
  }

  announce(tx: Transaction, { customerId, agentId }: DocumentRequest): void {
    for (const userId of [customerId, agentId]) {
      if (userId) this.live.announce(tx, 'requests', { userId });
    }
    this.live.announce(tx, 'requests', 'admins');
  }

  private async report(tx: Transaction, request: DocumentRequest, report: Report): Promise<void> {
    const { change, before, adminNotes = null } = report;
    const formerAgentId = before && before.agentId !== request.agentId ? before.agentId : null;
    const entry: HistoryRecord = {
      requestId: request.id,
      version: request.version,
      change,
      fromStatus: before?.status ?? null,
      toStatus: request.status,
      actorId: currentContext().actor?.userId ?? null,
      adminNotes,
      changedAt: request.updatedAt,
    };
    await tx.insert(HistoryRecord, entry);
    await this.outbox.record(tx, requestChanged, requestNews(request, change, formerAgentId));

    this.announce(tx, request);
    if (formerAgentId) this.live.announce(tx, 'requests', { userId: formerAgentId });
    const wasOffered = before !== undefined && isOffered(before);
    if (isOffered(request) !== wasOffered) this.live.announce(tx, 'available-requests', 'agents');
    if (isOffered(request) && !wasOffered) await this.offer(tx, request, formerAgentId);
  }

  private async offer(tx: Transaction, request: DocumentRequest, formerAgentId: string | null) {
    const covering = await coveringAgents(tx, request);
    await this.outbox.record(tx, requestOffered, {
      entity: request,
      data: {
        request: snapshotOf(request),
        payoutCents: payoutOf(request),
        coveringAgentIds: covering.filter((id) => id !== formerAgentId),
      },
    });
  }
}

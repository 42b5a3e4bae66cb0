import { Injectable } from '@nestjs/common';
import { requestSettled } from '@sanaga/contracts';
import { Outbox } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import type { DocumentRequest, RequestPatch } from '../lifecycle/document-request.entity.js';
import { NOTHING_AWAITED } from '../lifecycle/progress.js';
import { refundAtRelease, splitOf } from '../lifecycle/split-of.js';

export function releaseOf(request: DocumentRequest) {
  if (!request.agentId) throw new Error('A request without an agent cannot be released');
  return { agentId: request.agentId, split: splitOf(request) };
}

export function moneyAfter(request: DocumentRequest, way: 'release' | 'refund'): RequestPatch {
  if (request.paymentStatus === 'unpaid') return {};
  if (way === 'refund') return { paymentStatus: 'refunded', refundedCents: request.totalCents };
  const refundedCents = refundAtRelease(request);
  return { paymentStatus: refundedCents > 0 ? 'partially_refunded' : 'released', refundedCents };
}

/** Decides where a locked request's money goes; `credits` then moves it. */
@Injectable()
export class Settlements {
  constructor(
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** An unpaid request is settled too, so that money which arrives later goes back. */
  async settle(
    tx: Transaction,
    request: DocumentRequest,
    way: 'release' | 'refund',
  ): Promise<RequestPatch> {
    const { id: requestId, customerId, totalCents, settledAt } = request;
    if (settledAt) throw new Error('A request is settled only once');
    const release = way === 'release' ? releaseOf(request) : null;
    await this.outbox.record(tx, requestSettled, {
      entity: { id: requestId },
      data: { requestId, customerId, totalCents, release },
    });
    return { ...moneyAfter(request, way), ...NOTHING_AWAITED, settledAt: this.clock.now() };
  }
}

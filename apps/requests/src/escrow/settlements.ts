import { Injectable } from '@nestjs/common';
import { requestSettled, type EventOf } from '@sanaga/contracts';
import { splitEscrow } from '@sanaga/domain';
import { Outbox } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { Claims } from '../assignment/claims.js';
import type { RequestPatch } from '../lifecycle/changes.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';

type Release = EventOf<typeof requestSettled>['data']['release'];

/** Decides where a locked request's money goes; `credits` then moves it. */
@Injectable()
export class Settlements {
  constructor(
    private readonly claims: Claims,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async release(tx: Transaction, request: DocumentRequest): Promise<RequestPatch> {
    const { agentId, totalCents, shippingCents, terms } = request;
    if (!agentId) throw new Error('A request without an agent cannot be released');
    const split = splitEscrow(totalCents, shippingCents, terms);
    return { ...(await this.settle(tx, request, { agentId, split })), paymentStatus: 'released' };
  }

  /** An unpaid request is settled too, so that money which arrives later goes back. */
  async refundAndReturnFee(tx: Transaction, request: DocumentRequest): Promise<RequestPatch> {
    const claim = await this.claims.standingOn(tx, request);
    if (claim) await this.claims.void(tx, claim);
    const paymentStatus = request.paymentStatus === 'held' ? 'refunded' : 'unpaid';
    return { ...(await this.settle(tx, request, null)), paymentStatus };
  }

  private async settle(
    tx: Transaction,
    request: DocumentRequest,
    release: Release,
  ): Promise<RequestPatch> {
    const { id: requestId, customerId, totalCents, settledAt } = request;
    if (settledAt) throw new Error('A request is settled only once');
    await this.outbox.record(tx, requestSettled, {
      entity: { id: requestId },
      data: { requestId, customerId, totalCents, release },
    });
    return { settledAt: this.clock.now() };
  }
}

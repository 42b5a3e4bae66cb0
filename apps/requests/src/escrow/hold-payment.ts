import { Injectable } from '@nestjs/common';
import { escrowFunded, paymentChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import { Clock, keepNewest, type Transaction } from '@sanaga/service-kit';
import { Changes } from '../changes/changes.js';
import { PaymentCopy } from '../copies/payment-copy.entity.js';
import { stalledOn } from '../lifecycle/chasing.js';
import type { DocumentRequest, RequestPatch } from '../lifecycle/document-request.entity.js';
import { lockRequest } from '../lifecycle/party.js';
import { dueAfter } from '../lifecycle/transitions.js';

export const fundedAt = (request: DocumentRequest, now: Date): RequestPatch => ({
  paymentStatus: 'held',
  offeredAt: request.terms.needsScreening ? null : now,
  referredAt: now,
  // No work can start before the payment, so the days count from it.
  ...dueAfter(request, now),
});

@Injectable()
export class HoldPayment {
  constructor(
    private readonly changes: Changes,
    private readonly clock: Clock,
  ) {}

  @OnEvent(escrowFunded)
  async hold({ data }: EventOf<typeof escrowFunded>, tx: Transaction): Promise<void> {
    const request = await lockRequest(tx, data.requestId);
    if (request.paymentStatus !== 'unpaid') throw new Error('An escrow is funded only once');
    if (request.settledAt) {
      // The settlement crossed this event on its way, and sends the money back.
      await this.changes.apply(tx, request, 'late_payment_refunded', {
        paymentStatus: 'refunded',
        refundedCents: request.totalCents,
      });
      return;
    }
    await this.changes.apply(tx, request, 'paid', fundedAt(request, this.clock.now()));
  }

  @OnEvent(paymentChanged)
  async follow(event: EventOf<typeof paymentChanged>, tx: Transaction): Promise<void> {
    const { id, requestId, status, receivedCents, refundCents } = event.data;
    const mayFund = status === 'pending' || (receivedCents ?? 0) > refundCents;
    // The lock comes first, so that two payments of one request each see the other's copy.
    const request = await lockRequest(tx, requestId);
    await keepNewest(tx, PaymentCopy, { id, requestId, mayFund, version: event.entityVersion });
    const hasPaymentUnderReview = await tx.existsBy(PaymentCopy, { requestId, mayFund: true });
    if (hasPaymentUnderReview !== request.hasPaymentUnderReview) {
      const referredAt = request.paymentStatus === 'unpaid' ? this.clock.now() : request.referredAt;
      const patch = { hasPaymentUnderReview, referredAt };
      // The back office learns that a stall is over only from a change.
      if (stalledOn(request) === 'payment_review') {
        await this.changes.apply(tx, request, 'payment_reviewed', patch);
      } else await this.changes.applyQuietly(tx, request, patch);
    }
    this.changes.announce(tx, request);
  }
}

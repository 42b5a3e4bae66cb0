import { Injectable } from '@nestjs/common';
import { escrowFunded, paymentChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import { Clock, keepNewest, type Transaction } from '@sanaga/service-kit';
import { PaymentCopy } from '../copies/payment-copy.entity.js';
import { Changes } from '../lifecycle/changes.js';
import type { DocumentRequest, RequestPatch } from '../lifecycle/document-request.entity.js';
import { lockRequest } from '../lifecycle/party.js';
import { dueAfter } from '../lifecycle/transitions.js';

export const fundedAt = (request: DocumentRequest, now: Date): RequestPatch => ({
  paymentStatus: 'held',
  offeredAt: request.terms.needsScreening ? null : now,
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
    const request = await lockRequest(tx, requestId);
    const mayFund = status === 'pending' || (receivedCents ?? 0) > refundCents;
    await keepNewest(tx, PaymentCopy, { id, requestId, mayFund, version: event.entityVersion });
    const hasPaymentUnderReview = await tx.existsBy(PaymentCopy, { requestId, mayFund: true });
    await this.changes.applyQuietly(tx, request, { hasPaymentUnderReview });
    this.changes.announce(tx, request);
  }
}

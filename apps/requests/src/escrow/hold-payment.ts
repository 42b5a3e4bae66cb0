import { Injectable } from '@nestjs/common';
import { escrowFunded, paymentChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import { Clock, findRow, prepared, type Transaction } from '@sanaga/service-kit';
import { Changes } from '../changes/changes.js';
import { PaymentCopy } from '../copies/payment-copy.entity.js';
import { stalledOn } from '../lifecycle/chasing.js';
import type { DocumentRequest, RequestPatch } from '../lifecycle/document-request.entity.js';
import { lockRequest } from '../lifecycle/party.js';
import { dueAfter } from '../lifecycle/transitions.js';

const KEEP_NEWEST = prepared(`
  INSERT INTO payment_copies (id, request_id, may_fund, version) VALUES ($1, $2, $3, $4)
  ON CONFLICT (id) DO UPDATE SET may_fund = $3, version = $4 WHERE payment_copies.version < $4`);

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
    const [request, , underReview] = await Promise.all([
      lockRequest(tx, requestId),
      tx.query(KEEP_NEWEST, [id, requestId, mayFund, event.entityVersion]),
      findRow(tx, PaymentCopy, { requestId, mayFund: true }),
    ]);
    const hasPaymentUnderReview = underReview !== null;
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

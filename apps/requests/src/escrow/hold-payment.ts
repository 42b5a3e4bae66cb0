import { Injectable } from '@nestjs/common';
import { escrowFunded, type EventOf } from '@sanaga/contracts';
import { addDays, businessDateOf } from '@sanaga/domain';
import { OnEvent } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { Changes } from '../lifecycle/changes.js';
import { lockRequest } from '../lifecycle/party.js';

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
      await this.changes.apply(tx, request, 'late_payment_refunded', { paymentStatus: 'refunded' });
      return;
    }
    const now = this.clock.now();
    await this.changes.apply(tx, request, 'paid', {
      paymentStatus: 'held',
      offeredAt: request.terms.needsScreening ? null : now,
      // No work can start before the payment, so the days count from it.
      estimatedCompletionDate: businessDateOf(addDays(now, request.terms.processingDays)),
    });
  }
}

import { Injectable } from '@nestjs/common';
import { escrowFunded, paymentChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import { keepNewest, type Transaction } from '@sanaga/service-kit';
import { Orders } from '../changes/orders.js';
import { PaymentCopy } from '../copies/payment-copy.entity.js';
import { fund } from '../lifecycle/money/funding.js';
import { byId } from '../lifecycle/order.js';

@Injectable()
export class HoldPayment {
  constructor(private readonly orders: Orders) {}

  @OnEvent(escrowFunded)
  async hold({ data }: EventOf<typeof escrowFunded>, tx: Transaction): Promise<void> {
    const edit = await this.orders.edit(tx, data.requestId);
    fund(edit, data.billId);
    await this.orders.save(tx, edit);
  }

  @OnEvent(paymentChanged)
  async follow(event: EventOf<typeof paymentChanged>, tx: Transaction): Promise<void> {
    const { id, requestId, billId, status, receivedCents, refundCents } = event.data;
    const edit = await this.orders.edit(tx, requestId);
    const mayFund = status === 'pending' || (receivedCents ?? 0) > refundCents;
    await keepNewest(tx, PaymentCopy, { id, billId, mayFund, version: event.entityVersion });
    const bill = byId(edit.order.bills, billId);
    const isUnderReview = await tx.existsBy(PaymentCopy, { billId, mayFund: true });
    bill.underReviewSince = isUnderReview ? (bill.underReviewSince ?? edit.now) : null;
    await this.orders.save(tx, edit);
  }
}

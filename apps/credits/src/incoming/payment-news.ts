import { Injectable } from '@nestjs/common';
import { depositChanged, paymentChanged } from '@sanaga/contracts';
import { Live, Outbox, type NewEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import type { IncomingPayment } from './incoming-payment.entity.js';
import { billOf, toSender, toSnapshot } from './payment-views.js';

const about = (payment: IncomingPayment) => ({
  entity: payment,
  personal: { of: payment.senderId, fields: toSender(payment) },
});

const depositNews = (deposit: IncomingPayment): NewEvent<typeof depositChanged> => ({
  data: { agentId: deposit.senderId, ...toSnapshot(deposit) },
  ...about(deposit),
});

function paymentNews(payment: IncomingPayment): NewEvent<typeof paymentChanged> {
  const { senderId: customerId, refundCents } = payment;
  const isByLink = payment.linkId !== null;
  const data = { ...billOf(payment), customerId, refundCents, isByLink, ...toSnapshot(payment) };
  return { data, ...about(payment) };
}

/** Tells other services, and the sender's open screens, that a payment changed. */
@Injectable()
export class PaymentNews {
  constructor(
    private readonly outbox: Outbox,
    private readonly live: Live,
  ) {}

  async publish(tx: Transaction, payment: IncomingPayment): Promise<void> {
    const userId = payment.senderId;
    if (payment.purpose === 'deposit') {
      await this.outbox.record(tx, depositChanged, depositNews(payment));
      this.live.announce(tx, 'credits', { userId });
    } else {
      await this.outbox.record(tx, paymentChanged, paymentNews(payment));
      this.live.announce(tx, 'requests', { userId });
    }
  }
}

import { Injectable } from '@nestjs/common';
import { depositChanged, paymentChanged } from '@sanaga/contracts';
import { Live, Outbox, type NewEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { requestIdOf, toSender, toSnapshot } from './remittance-views.js';
import type { Remittance } from './remittance.entity.js';

const about = (remittance: Remittance) => ({
  entity: remittance,
  personal: { of: remittance.senderId, fields: toSender(remittance) },
});

export const depositNews = (deposit: Remittance): NewEvent<typeof depositChanged> => ({
  data: { agentId: deposit.senderId, ...toSnapshot(deposit) },
  ...about(deposit),
});

export function paymentNews(payment: Remittance): NewEvent<typeof paymentChanged> {
  const { senderId: customerId, refundCents } = payment;
  const data = { requestId: requestIdOf(payment), customerId, refundCents, ...toSnapshot(payment) };
  return { data, ...about(payment) };
}

/** Tells other services, and the sender's open screens, that a remittance changed. */
@Injectable()
export class RemittanceNews {
  constructor(
    private readonly outbox: Outbox,
    private readonly live: Live,
  ) {}

  async publish(tx: Transaction, remittance: Remittance): Promise<void> {
    const userId = remittance.senderId;
    if (remittance.purpose === 'deposit') {
      await this.outbox.record(tx, depositChanged, depositNews(remittance));
      this.live.announce(tx, 'credits', { userId });
    } else {
      await this.outbox.record(tx, paymentChanged, paymentNews(remittance));
      this.live.announce(tx, 'requests', { userId });
    }
  }
}

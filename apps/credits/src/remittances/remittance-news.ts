import { Injectable } from '@nestjs/common';
import { depositChanged, paymentChanged } from '@sanaga/contracts';
import { Live, Outbox } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { requestIdOf, toSender, toSnapshot } from './remittance-views.js';
import type { Remittance } from './remittance.entity.js';

/** Tells other services, and the sender's open screens, that a remittance changed. */
@Injectable()
export class RemittanceNews {
  constructor(
    private readonly outbox: Outbox,
    private readonly live: Live,
  ) {}

  async publish(tx: Transaction, remittance: Remittance): Promise<void> {
    const { senderId, refundCents } = remittance;
    const snapshot = toSnapshot(remittance);
    const about = { entity: remittance, personal: { of: senderId, fields: toSender(remittance) } };
    if (remittance.purpose === 'deposit') {
      const data = { ...snapshot, agentId: senderId };
      await this.outbox.record(tx, depositChanged, { ...about, data });
      this.live.announce(tx, 'credits', { userId: senderId });
    } else {
      const requestId = requestIdOf(remittance);
      const data = { ...snapshot, requestId, customerId: senderId, refundCents };
      await this.outbox.record(tx, paymentChanged, { ...about, data });
      this.live.announce(tx, 'requests', { userId: senderId });
    }
  }
}

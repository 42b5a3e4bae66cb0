import { Injectable } from '@nestjs/common';
import type { OutgoingLine } from '@sanaga/contracts';
import { Clock, Database } from '@sanaga/service-kit';
import { Chargebacks } from '../chargebacks/chargebacks.js';
import { Providers } from '../providers/providers.js';
import { newRefund } from '../refunds/refunds.js';
import { Remittance } from '../remittances/remittance.entity.js';

/** MTN cannot list its refunds, so it is asked for the one that each open escrow could have had. */
@Injectable()
export class LostRefunds {
  constructor(
    private readonly database: Database,
    private readonly providers: Providers,
    private readonly chargebacks: Chargebacks,
    private readonly clock: Clock,
  ) {}

  /** Books those that MTN has sent, and returns those that it is still sending. */
  async search(): Promise<OutgoingLine[]> {
    const method = 'mtn_mobile_money';
    const payments = await this.database.manager
      .createQueryBuilder(Remittance, 'payment')
      .where({ method })
      .andWhere('payment.id IN (SELECT payment_id FROM escrows WHERE closed_at IS NULL)')
      .getMany();
    const underWay: OutgoingLine[] = [];
    for (const payment of payments) {
      const owed = { reason: 'settlement', amountCents: payment.amountCents } as const;
      const refund = newRefund(payment, owed, this.clock.now());
      const standing = await this.providers.of(method)?.refunds?.find(refund);
      if (standing?.state === 'sent') {
        await this.database.transaction((tx) =>
          this.chargebacks.recordRefund(tx, payment, standing),
        );
      } else if (standing?.state === 'under_way') {
        const facts = { id: refund.id, subjectId: refund.requestId, reference: null };
        const { amountCents } = standing;
        underWay.push({ ...facts, amountCents, state: 'unbooked', kind: 'refund' });
      }
    }
    return underWay;
  }
}

import { Injectable } from '@nestjs/common';
import type { OutgoingLine } from '@sanaga/contracts';
import { Clock, Database } from '@sanaga/service-kit';
import { Chargebacks } from '../chargebacks/chargebacks.js';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { Providers } from '../providers/providers.js';
import { newRefund } from '../refunds/refunds.js';

/** A timer may have released an escrow since the restore, although it was refunded before. */
const MAY_BE_REFUNDED = `SELECT payment_id FROM escrows
  WHERE (closed_at IS NULL OR closed_at >= :backupTakenAt) AND NOT EXISTS (
    SELECT FROM refunds WHERE refunds.payment_id = escrows.payment_id AND reason = 'settlement')`;

/** MTN cannot list its refunds, so it is asked for one of each escrow that the backup had open. */
@Injectable()
export class LostRefunds {
  constructor(
    private readonly database: Database,
    private readonly providers: Providers,
    private readonly chargebacks: Chargebacks,
    private readonly clock: Clock,
  ) {}

  /** Books those that MTN has sent, and returns those that it is still sending. */
  async search(backupTakenAt: Date): Promise<OutgoingLine[]> {
    const method = 'mtn_mobile_money';
    const payments = await this.database.manager
      .createQueryBuilder(IncomingPayment, 'payment')
      .where({ method })
      .andWhere(`payment.id IN (${MAY_BE_REFUNDED})`, { backupTakenAt })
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

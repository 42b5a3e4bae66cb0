import { Controller } from '@nestjs/common';
import {
  found,
  Refusal,
  takeOverPayout,
  takeOverRefund,
  type Actor,
  type ById,
  type Payout,
  type Refund,
} from '@sanaga/contracts';
import { addDays } from '@sanaga/domain';
import { Handles, Idempotency, Outbox } from '@sanaga/messaging';
import { Clock } from '@sanaga/service-kit';
import { toPayout } from '../payouts/payout.entity.js';
import { lockPayout, Payouts } from '../payouts/payouts.js';
import { lockRefund, RefundRecord, toRefund } from '../refunds/refund.entity.js';
import { awaitsBank, Refunds } from '../refunds/refunds.js';

const TAKEN_OVER = 'TAKEN_OVER';

/**
 * Makes an admin's task of money that a provider neither sends nor fails. The provider is no
 * longer asked about it, so the admin must have its word on whether the money left.
 */
@Controller()
export class TakeOverSending {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly refunds: Refunds,
    private readonly payouts: Payouts,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles(takeOverRefund)
  takeOverRefund({ id }: ById, admin: Actor): Promise<Refund> {
    return this.idempotency.once(takeOverRefund, { id }, async (tx) => {
      const refund = await lockRefund(tx, found(await tx.findOneBy(RefundRecord, { id })));
      if (refund.customerId === admin.userId) throw new Refusal('self_review');
      this.requireStuck(refund.status, refund.createdAt);
      if (await awaitsBank(tx, refund)) throw new Refusal('chargeback_open');
      await this.refunds.fail(tx, refund, TAKEN_OVER);
      await this.outbox.audit(tx, 'refund.taken_over', id, { amountCents: refund.amountCents });
      return toRefund(await tx.findOneByOrFail(RefundRecord, { id }));
    });
  }

  @Handles(takeOverPayout)
  takeOverPayout({ id }: ById, admin: Actor): Promise<Payout> {
    return this.idempotency.once(takeOverPayout, { id }, async (tx) => {
      const payout = await lockPayout(tx, id);
      if (payout.agentId === admin.userId) throw new Refusal('self_review');
      this.requireStuck(payout.status, payout.sendingSince ?? payout.createdAt);
      await this.outbox.audit(tx, 'payout.taken_over', id, { amountCents: payout.amountCents });
      const task = { status: 'pending', failure: TAKEN_OVER, nextCheckAt: null } as const;
      return toPayout(await this.payouts.save(tx, { ...payout, ...task }));
    });
  }

  private requireStuck(status: string, sendingSince: Date): void {
    if (status !== 'sending') throw new Refusal('already_reviewed');
    if (addDays(sendingSince, 1) > this.clock.now()) throw new Refusal('not_stuck_yet');
  }
}

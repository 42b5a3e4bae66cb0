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
import { Clock, Database } from '@sanaga/service-kit';
import { PayoutRecord, toPayout } from '../payouts/payout.entity.js';
import { lockPayout, Payouts } from '../payouts/payouts.js';
import { lockRefund, RefundRecord, toRefund } from '../refunds/refund.entity.js';
import { awaitsBank, Refunds } from '../refunds/refunds.js';
import type { SendingStanding } from './provider.js';
import { Providers } from './providers.js';

const TAKEN_OVER = 'TAKEN_OVER';

/** Money that a provider has sent, or may still send, must not also be sent by hand. */
async function mayBeSent(asking?: Promise<SendingStanding>): Promise<boolean> {
  const standing = await asking?.catch(() => undefined);
  return standing?.state === 'under_way' || standing?.state === 'sent';
}

/**
 * Makes an admin's task of money that a provider lacks, or cannot be asked about. The provider is
 * no longer asked afterwards, so the admin must have its word on whether the money left.
 */
@Controller()
export class TakeOverSending {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly database: Database,
    private readonly providers: Providers,
    private readonly refunds: Refunds,
    private readonly payouts: Payouts,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles(takeOverRefund)
  async takeOverRefund({ id }: ById, admin: Actor): Promise<Refund> {
    const seen = found(await this.database.manager.findOneBy(RefundRecord, { id }));
    const isWithProvider = await mayBeSent(this.providers.of(seen.method)?.refunds?.find(seen));
    return this.idempotency.once(takeOverRefund, { id }, async (tx) => {
      const refund = await lockRefund(tx, seen);
      if (refund.customerId === admin.userId) throw new Refusal('self_review');
      this.requireStuck(refund.status, refund.createdAt, isWithProvider);
      if (await awaitsBank(tx, refund)) throw new Refusal('chargeback_open');
      await this.refunds.fail(tx, refund, TAKEN_OVER);
      await this.outbox.audit(tx, 'refund.taken_over', id, { amountCents: refund.amountCents });
      return toRefund(await tx.findOneByOrFail(RefundRecord, { id }));
    });
  }

  @Handles(takeOverPayout)
  async takeOverPayout({ id }: ById, admin: Actor): Promise<Payout> {
    const seen = found(await this.database.manager.findOneBy(PayoutRecord, { id }));
    const sender = this.providers.of(seen.mobileProvider)?.payouts;
    const isWithProvider = await mayBeSent(sender?.find(seen));
    return this.idempotency.once(takeOverPayout, { id }, async (tx) => {
      const payout = await lockPayout(tx, id);
      if (payout.agentId === admin.userId) throw new Refusal('self_review');
      this.requireStuck(payout.status, payout.sendingSince ?? payout.createdAt, isWithProvider);
      await this.outbox.audit(tx, 'payout.taken_over', id, { amountCents: payout.amountCents });
      const task = { status: 'pending', failure: TAKEN_OVER, nextCheckAt: null } as const;
      return toPayout(await this.payouts.save(tx, { ...payout, ...task }));
    });
  }

  private requireStuck(status: string, sendingSince: Date, isWithProvider: boolean): void {
    if (status !== 'sending') throw new Refusal('already_reviewed');
    if (addDays(sendingSince, 1) > this.clock.now()) throw new Refusal('not_stuck_yet');
    if (isWithProvider) throw new Refusal('still_with_provider');
  }
}

import { Controller } from '@nestjs/common';
import { topUpCredit, type Actor, type Deposit, type NewTopUp } from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { depositIntent } from '../incoming/new-incoming-payment.js';
import { toDeposit } from '../incoming/payment-views.js';
import { requireDepositWithinBounds } from '../settings/deposit-bounds.js';
import { Checkouts } from './checkouts.js';
import { FollowCheckouts } from './follow-checkouts.job.js';

@Controller()
export class TopUpCredit {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly checkouts: Checkouts,
    private readonly follow: FollowCheckouts,
  ) {}

  @Handles(topUpCredit)
  async topUp(input: NewTopUp, actor: Actor): Promise<Deposit> {
    const { method, amountCents } = input;
    const { id } = await this.idempotency.once(topUpCredit, input, async (tx) => {
      await requireDepositWithinBounds(tx, amountCents);
      const details = { ...input, returnPath: '/agent/dashboard?tab=credits' };
      const intent = depositIntent(actor.userId, amountCents);
      return toDeposit(await this.checkouts.file(tx, method, details, intent));
    });
    return toDeposit(await this.follow.start(id));
  }
}

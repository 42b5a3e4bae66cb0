import { Controller } from '@nestjs/common';
import {
  completeRefund,
  found,
  Refusal,
  type Actor,
  type InputOf,
  type Refund,
} from '@sanaga/contracts';
import { Handles, Idempotency, Outbox } from '@sanaga/messaging';
import { lockRefund, RefundRecord, toRefund } from './refund.entity.js';
import { awaitsBank, Refunds } from './refunds.js';

/** An admin has sent a refund by hand. */
@Controller()
export class CompleteRefund {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly refunds: Refunds,
    private readonly outbox: Outbox,
  ) {}

  @Handles(completeRefund)
  complete(input: InputOf<typeof completeRefund>, admin: Actor): Promise<Refund> {
    const { id, outgoingReference } = input;
    return this.idempotency.once(completeRefund, input, async (tx) => {
      const refund = await lockRefund(tx, found(await tx.findOneBy(RefundRecord, { id })));
      if (refund.customerId === admin.userId) throw new Refusal('self_review');
      if (refund.status === 'sending') throw new Refusal('provider_is_sending');
      if (refund.status !== 'pending') throw new Refusal('already_reviewed');
      if (await awaitsBank(tx, refund)) throw new Refusal('chargeback_open');

      const facts = { amountCents: refund.amountCents, outgoingReference };
      await this.outbox.audit(tx, 'refund.completed', id, facts);
      return toRefund(await this.refunds.complete(tx, refund, outgoingReference));
    });
  }
}

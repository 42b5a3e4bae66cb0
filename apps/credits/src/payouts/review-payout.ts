import { Controller } from '@nestjs/common';
import {
  approvePayout,
  invalid,
  Refusal,
  rejectPayout,
  type Actor,
  type InputOf,
  type Payout,
} from '@sanaga/contracts';
import { Handles, Idempotency, Outbox } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { Ledger } from '../ledger/ledger.js';
import { Providers } from '../providers/providers.js';
import { toPayout, type PayoutRecord } from './payout.entity.js';
import { lockPayout, Payouts } from './payouts.js';

async function lockForReview(tx: Transaction, id: string, admin: Actor): Promise<PayoutRecord> {
  const payout = await lockPayout(tx, id);
  if (payout.agentId === admin.userId) throw new Refusal('self_review');
  if (payout.status === 'sending') throw new Refusal('provider_is_sending');
  if (payout.status !== 'pending') throw new Refusal('already_reviewed');
  return { ...payout, reviewedBy: admin.userId };
}

@Controller()
export class ReviewPayout {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly providers: Providers,
    private readonly payouts: Payouts,
    private readonly ledger: Ledger,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Handles(approvePayout)
  approve(input: InputOf<typeof approvePayout>, admin: Actor): Promise<Payout> {
    const { id, outgoingReference = null } = input;
    return this.idempotency.once(approvePayout, input, async (tx) => {
      const payout = await lockForReview(tx, id, admin);
      const facts = { amountCents: payout.amountCents, outgoingReference };
      await this.outbox.audit(tx, 'payout.approved', id, facts);
      if (outgoingReference) {
        return toPayout(await this.payouts.markPaid(tx, payout, outgoingReference));
      }
      // The provider knows a payout by its id, so it cannot be asked for a failed one again.
      if (payout.failure || !this.providers.of(payout.mobileProvider)?.payouts) {
        throw invalid({ outgoingReference: { code: 'required' } });
      }
      const now = this.clock.now();
      const sending = { status: 'sending', sendingSince: now, nextCheckAt: now } as const;
      return toPayout(await this.payouts.save(tx, { ...payout, ...sending }));
    });
  }

  @Handles(rejectPayout)
  reject(input: InputOf<typeof rejectPayout>, admin: Actor): Promise<Payout> {
    const { id, adminNotes = null } = input;
    return this.idempotency.once(rejectPayout, input, async (tx) => {
      const payout = await lockForReview(tx, id, admin);
      await this.ledger.reverse(tx, payout.reservationId, 'payout_return');
      await this.outbox.audit(tx, 'payout.rejected', id, { amountCents: payout.amountCents });
      return toPayout(await this.payouts.save(tx, { ...payout, status: 'rejected', adminNotes }));
    });
  }
}

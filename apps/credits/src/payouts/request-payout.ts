import { Controller } from '@nestjs/common';
import {
  found,
  listPayouts,
  Refusal,
  requestPayout,
  type Actor,
  type OwnPayout,
  type Page,
  type PageQuery,
  type Payout,
  type Withdrawal,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Clock, Database, readPage } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { PaymentTaskRecord } from '../by-hand/payment-task.entity.js';
import { lockEarnings, withdrawEarnings } from '../earnings/withdrawals.js';
import { Ledger } from '../ledger/ledger.js';
import { freePayoutIds } from './free-payout-ids.js';
import { PayoutNumberRecord } from './payout-number.entity.js';
import { PayoutRecord, toPayout, unpaidOf } from './payout.entity.js';
import { newPayout, Payouts } from './payouts.js';
import { canWithdraw } from './withdraw-payout.js';

const MAX_UNPAID = 5;

@Controller()
export class RequestPayout {
  constructor(
    private readonly database: Database,
    private readonly idempotency: Idempotency,
    private readonly ledger: Ledger,
    private readonly payouts: Payouts,
    private readonly clock: Clock,
  ) {}

  @Handles(requestPayout)
  request(input: Withdrawal, { userId: agentId }: Actor): Promise<Payout> {
    const { amountCents } = input;
    return this.idempotency.once(requestPayout, input, async (tx) => {
      const now = this.clock.now();
      const number = await tx.findOneBy(PayoutNumberRecord, { agentId });
      if (!number) throw new Refusal('payout_number_required');
      if (number.usableFrom > now) throw new Refusal('payout_number_waiting');

      await lockEarnings(tx, agentId);
      const nextId = await freePayoutIds(tx, agentId);
      const id = nextId();
      const reservationId = await withdrawEarnings(this.ledger, tx, 'payouts_owed', {
        kind: 'payout_reservation',
        causeId: id,
        agentId,
        amountCents,
      });
      if ((await tx.countBy(PayoutRecord, unpaidOf(agentId))) >= MAX_UNPAID) {
        throw new Refusal('too_many_open_payouts');
      }
      const asked = { id, amountCents, reservationId: found(reservationId), createdAt: now };
      return toPayout(await this.payouts.save(tx, newPayout(asked, number)));
    });
  }

  @Handles(listPayouts)
  async list(query: PageQuery, { userId: agentId }: Actor): Promise<Page<OwnPayout>> {
    const { manager } = this.database;
    const own = manager.createQueryBuilder(PayoutRecord, 'payout').where({ agentId });
    const page = await readPage(own, query, (payout) => payout);
    const tasks = await manager.findBy(PaymentTaskRecord, {
      id: In(page.items.map(({ id }) => id)),
    });
    const items = page.items.map((payout) => ({
      ...toPayout(payout),
      canWithdraw: canWithdraw(payout, { isTaken: tasks.some(({ id }) => id === payout.id) }),
    }));
    return { ...page, items };
  }
}

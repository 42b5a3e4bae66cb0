import { Injectable } from '@nestjs/common';
import {
  ledgerTransferPosted,
  type AccountKind,
  type EventOf,
  type PostedTransfer,
} from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { tally } from '../totals/daily-totals.js';
import { Projector } from '../totals/projector.js';
import { CreditTransaction } from './credit-transaction.entity.js';

const postedTo = (account: AccountKind, { entries }: PostedTransfer): number =>
  entries
    .filter(({ accountKind }) => accountKind === account)
    .reduce((sum, { amountCents }) => sum + amountCents, 0);

const tallyOf = (transfer: PostedTransfer) =>
  tally(new Date(transfer.createdAt), {
    depositedCents: transfer.kind === 'deposit' ? postedTo('credit', transfer) : 0,
    agentCreditCents: postedTo('credit', transfer),
    netFeesCents: postedTo('fees', transfer),
    platformShareCents: postedTo('platform_share', transfer),
    chargebackLossCents: -postedTo('chargeback_losses', transfer),
    commissionCents: transfer.split?.commissionCents,
  });

async function recordCreditChange(tx: Transaction, transfer: PostedTransfer): Promise<void> {
  const { id, kind, agentId } = transfer;
  const amountCents = postedTo('credit', transfer);
  if (!agentId || amountCents === 0) return;
  const createdAt = new Date(transfer.createdAt);
  await tx.insert(CreditTransaction, { id, kind, agentId, amountCents, createdAt });
  await tx.query(
    `INSERT INTO credit_balances (agent_id, balance_cents) VALUES ($1, $2)
     ON CONFLICT (agent_id) DO UPDATE SET balance_cents = credit_balances.balance_cents + $2`,
    [agentId, amountCents],
  );
}

/** The inbox lets each transfer through once, and sums do not depend on their order. */
@Injectable()
export class LedgerProjection {
  constructor(private readonly projector: Projector) {}

  @OnEvent(ledgerTransferPosted)
  async onPosted({ data }: EventOf<typeof ledgerTransferPosted>, tx: Transaction): Promise<void> {
    await recordCreditChange(tx, data);
    await this.projector.add(tx, tallyOf(data));
  }
}

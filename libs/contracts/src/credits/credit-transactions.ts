import { defineCall } from '../protocol/call.js';
import * as Field from '../protocol/field.js';
import { pageOf, PageQuery } from '../protocol/page.js';
import { LEDGER_TRANSFER_KINDS, type LedgerTransferKind } from './ledger.js';

/** One change to an agent's prepaid credit. */
export class CreditTransaction {
  @Field.Id() id!: string;
  @Field.OneOf(LEDGER_TRANSFER_KINDS, { name: 'LedgerTransferKind' }) kind!: LedgerTransferKind;
  @Field.Id({ nullable: true }) requestId!: string | null;
  @Field.Cents({ description: 'Negative when credit was spent' }) amountCents!: number;
  @Field.Cents() balanceAfterCents!: number;
  @Field.Instant() createdAt!: string;
}

export const listCreditTransactions = defineCall({
  subject: 'credits.list-credit-transactions',
  access: 'enrolled-agent',
  input: PageQuery,
  reply: pageOf(CreditTransaction),
});

import { Controller } from '@nestjs/common';
import {
  listAdminCreditTransactions,
  type AdminCreditTransaction,
  type AdminCreditTransactionQuery,
  type Page,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database, readPage } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { CreditTransaction } from '../ledger/credit-transaction.entity.js';
import { peopleMatching, whereEveryWord } from '../search/search.js';
import { findPeople } from '../users/find-people.js';

export async function readCreditTransactions(
  manager: EntityManager,
  { kind, search, ...paging }: AdminCreditTransactionQuery,
): Promise<Page<AdminCreditTransaction>> {
  const query = manager.createQueryBuilder(CreditTransaction, 'movement');
  if (kind) query.where({ kind });
  whereEveryWord(query, search, (pattern) => [
    `movement.agentId = ANY(${peopleMatching(pattern)})`,
  ]);
  const { items, nextCursor } = await readPage(query, paging, (transaction) => transaction);
  const agentIds = items.map(({ agentId }) => agentId);
  const personOf = await findPeople(manager, agentIds);
  const transactions = items.map((transaction) => ({
    id: transaction.id,
    kind: transaction.kind,
    agent: personOf(transaction.agentId),
    amountCents: transaction.amountCents,
    createdAt: transaction.createdAt.toISOString(),
  }));
  return { items: transactions, nextCursor };
}

@Controller()
export class ListCreditTransactions {
  constructor(private readonly database: Database) {}

  @Handles(listAdminCreditTransactions)
  list(query: AdminCreditTransactionQuery): Promise<Page<AdminCreditTransaction>> {
    return readCreditTransactions(this.database.manager, query);
  }
}

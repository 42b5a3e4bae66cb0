import { Controller } from '@nestjs/common';
import {
  listAdminCreditTransactions,
  type AdminCreditTransaction,
  type AdminCreditTransactionQuery,
  type Page,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { CreditTransaction } from '../ledger/credit-transaction.entity.js';
import { readMatches } from '../search/read-matches.js';
import { agentIn, type Places } from '../search/search.js';
import { findPeople } from '../users/find-people.js';

const PLACES: Places = { links: agentIn('movement.agent_id') };

export async function readCreditTransactions(
  manager: EntityManager,
  { kind, ...sought }: AdminCreditTransactionQuery,
): Promise<Page<AdminCreditTransaction>> {
  const query = manager.createQueryBuilder(CreditTransaction, 'movement');
  if (kind) query.where({ kind });
  const { items, nextCursor } = await readMatches(manager, query, PLACES, sought);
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

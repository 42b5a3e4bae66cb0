import { Controller } from '@nestjs/common';
import {
  DEFAULT_PAGE_SIZE,
  invalid,
  listCreditTransactions,
  type Actor,
  type CreditTransaction,
  type Page,
  type PageQuery,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';

type Row = Omit<CreditTransaction, 'createdAt'> & { position: number; createdAt: Date };

/** Pages by position: the times of simultaneous transfers need not follow their balances. */
export async function readCreditTransactions(
  manager: EntityManager,
  { userId }: Actor,
  { limit = DEFAULT_PAGE_SIZE, cursor }: PageQuery,
): Promise<Page<CreditTransaction>> {
  if (cursor && !/^\d{1,15}$/.test(cursor)) throw invalid({ cursor: { code: 'invalid_cursor' } });
  const rows = await manager.query<Row[]>(
    `SELECT position, id, kind, request_id AS "requestId", amount_cents AS "amountCents",
            balance_after_cents AS "balanceAfterCents", created_at AS "createdAt"
     FROM ledger_entries JOIN ledger_transfers ON id = transfer_id
     WHERE account_kind = 'credit' AND owner_id = $1 AND position < $2
     ORDER BY position DESC LIMIT $3`,
    [userId, cursor ?? Number.MAX_SAFE_INTEGER, limit + 1],
  );
  const shown = rows.slice(0, limit);
  return {
    items: shown.map(({ position, ...row }) => ({
      ...row,
      createdAt: row.createdAt.toISOString(),
    })),
    nextCursor: rows.length > limit ? String(shown.at(-1)?.position) : null,
  };
}

@Controller()
export class ListCreditTransactions {
  constructor(private readonly database: Database) {}

  @Handles(listCreditTransactions)
  list(page: PageQuery, actor: Actor): Promise<Page<CreditTransaction>> {
    return readCreditTransactions(this.database.manager, actor, page);
  }
}

import type { AccountKind, LedgerTransferKind } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';

const PAIRINGS_AFTER = `
  SELECT DISTINCT kind, account_kind FROM ledger_entries JOIN ledger_transfers ON id = transfer_id
  WHERE position > $1`;

/** Kept apart from the day totals' position, which an earlier release moves without noting any. */
async function readNotedTo(manager: EntityManager): Promise<number> {
  const [{ position }] = await manager.query<[{ position: number }]>(
    'SELECT coalesce(max(last_position), 0) AS position FROM ledger_pairings',
  );
  return position;
}

export async function notePairings(tx: Transaction, last: number): Promise<void> {
  await tx.query(
    `INSERT INTO ledger_pairings (kind, account_kind, last_position)
     SELECT *, $2 FROM (${PAIRINGS_AFTER} AND position <= $2) latest
     ON CONFLICT (kind, account_kind) DO UPDATE SET last_position = EXCLUDED.last_position`,
    [await readNotedTo(tx), last],
  );
}

/** Reads the pairings, and only those entries that are not in them yet. */
export async function hasEverMoved(
  manager: EntityManager,
  kind: LedgerTransferKind,
  account: AccountKind,
): Promise<boolean> {
  const found = await manager.query<unknown[]>(
    `WITH latest AS MATERIALIZED (${PAIRINGS_AFTER})
     SELECT FROM (SELECT kind, account_kind FROM ledger_pairings UNION ALL TABLE latest) pairings
     WHERE kind = $2 AND account_kind = $3 LIMIT 1`,
    [await readNotedTo(manager), kind, account],
  );
  return found.length > 0;
}

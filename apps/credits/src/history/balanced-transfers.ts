import type { SetCheck } from '@sanaga/history';
import type { Transaction } from '@sanaga/service-kit';

/** The outer join also finds a transfer without entries, and entries of any other transfer. */
const FIRST_UNBALANCED = `
  SELECT id FROM (SELECT id, entry_count FROM ledger_transfers WHERE id = ANY($1)) stated
  FULL JOIN (
    SELECT transfer_id AS id, count(*), sum(amount_cents) FROM ledger_entries
    WHERE position > $2 AND position <= $3 GROUP BY 1) entered USING (id)
  WHERE sum <> 0 OR count IS DISTINCT FROM entry_count LIMIT 1`;

async function lastPosition(tx: Transaction): Promise<number> {
  const [{ position }] = await tx.query<[{ position: number }]>(
    'SELECT coalesce(max(position), 0) AS position FROM ledger_entries',
  );
  return position;
}

/** The rule of `require_balanced_transfer`, for a batch that adds these transfers. */
export const balancedTransfers = (transferIds: string[]): SetCheck => ({
  trigger: 'balanced',
  async around(tx, write) {
    const before = await lastPosition(tx);
    await write();
    // The planner has no statistics of the new rows yet.
    await tx.query('SET LOCAL enable_seqscan = off; SET LOCAL jit = off');
    const range = [before, await lastPosition(tx)];
    const [faulty] = await tx.query<{ id: string }[]>(FIRST_UNBALANCED, [transferIds, ...range]);
    if (!faulty) return;
    throw new Error(
      `Transfer ${faulty.id} must have its stated entries, and they must sum to zero`,
    );
  },
});

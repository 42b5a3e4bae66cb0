import type { PostedEntry } from '@sanaga/contracts';
import { prepared, type Transaction } from '@sanaga/service-kit';

// Not one upsert: PostgreSQL would hold a debit itself, and not the new balance, to the floor.
const OPEN = prepared(
  'INSERT INTO accounts (kind, owner_id, balance_cents) VALUES ($1, $2, 0) ON CONFLICT DO NOTHING',
);
const MOVE = prepared(
  `UPDATE accounts SET balance_cents = balance_cents + $3 WHERE kind = $1 AND owner_id = $2
   RETURNING balance_cents AS "balanceCents"`,
);

/** Locks the entry's account and returns its new balance. A platform account keeps none. */
export async function moveBalance(
  tx: Transaction,
  { accountKind, ownerId, amountCents }: PostedEntry,
): Promise<number | null> {
  if (ownerId === null) return null;
  const [, [[{ balanceCents }]]] = await Promise.all([
    tx.query(OPEN, [accountKind, ownerId]),
    tx.query<[[{ balanceCents: number }]]>(MOVE, [accountKind, ownerId, amountCents]),
  ]);
  return balanceCents;
}

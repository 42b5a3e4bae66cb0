import type { PostedEntry } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';

/** Locks the entry's account and returns its new balance. A platform account keeps none. */
export async function moveBalance(
  tx: Transaction,
  { accountKind, ownerId, amountCents }: PostedEntry,
): Promise<number | null> {
  if (ownerId === null) return null;
  // Not one upsert: PostgreSQL would hold a debit itself, and not the new balance, to the floor.
  await tx.query(
    'INSERT INTO accounts (kind, owner_id, balance_cents) VALUES ($1, $2, 0) ON CONFLICT DO NOTHING',
    [accountKind, ownerId],
  );
  const [[{ balanceCents }]] = await tx.query<[[{ balanceCents: number }]]>(
    `UPDATE accounts SET balance_cents = balance_cents + $3 WHERE kind = $1 AND owner_id = $2
     RETURNING balance_cents AS "balanceCents"`,
    [accountKind, ownerId, amountCents],
  );
  return balanceCents;
}

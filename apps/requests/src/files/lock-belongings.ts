import type { Transaction } from '@sanaga/service-kit';

/** Queues the changes to one user's drafts and uploads, so that their limits hold in a race. */
export async function lockBelongings(tx: Transaction, userId: string): Promise<void> {
  await tx.query(`SELECT pg_advisory_xact_lock(hashtextextended('belongings' || $1, 0))`, [userId]);
}

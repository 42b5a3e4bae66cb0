import type { Transaction } from '@sanaga/service-kit';

/** Takes a user's numbers out of every kept statement. Call it while their reports still have them. */
export async function forgetSender(tx: Transaction, userId: string): Promise<void> {
  await tx.query(
    `UPDATE statement_lines SET sender = NULL
     WHERE sender IN (SELECT phone_number FROM remittances WHERE sender_id = $1)
        OR sender IS NOT NULL AND reference IN (
          SELECT canonical_reference FROM remittances WHERE sender_id = $1 AND status = 'approved')`,
    [userId],
  );
}

import { found, Refusal } from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';

/**
 * `sanaga restore` makes this table, so most installs lack it. It has a schema of its own, so that
 * it is there before the data is, whichever release took the backup.
 */
export const HOLD_TABLE = 'credits_hold.outgoing';

export interface Hold {
  backupTakenAt: Date;
  heldSince: Date;
  isReviewed: boolean;
}

/** After a restore, the books may show debts that were paid since the backup. */
export async function findHold(manager: EntityManager): Promise<Hold | undefined> {
  const tables = await manager.query<unknown[]>('SELECT WHERE to_regclass($1) IS NOT NULL', [
    HOLD_TABLE,
  ]);
  if (tables.length === 0) return undefined;
  const [hold] = await manager.query<Hold[]>(
    `SELECT backup_taken_at AS "backupTakenAt", held_since AS "heldSince",
            is_reviewed AS "isReviewed" FROM ${HOLD_TABLE}`,
  );
  return hold;
}

export const requireHold = async (manager: EntityManager): Promise<Hold> =>
  found(await findHold(manager));

export async function refuseWhileHeld(manager: EntityManager): Promise<void> {
  if (await findHold(manager)) throw new Refusal('outgoing_held');
}

import { setTimeout as delay } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';

const CHECKS = 100;
const PAUSE_MS = 50;

export async function readLastPosition(manager: EntityManager): Promise<number> {
  const [{ position }] = await manager.query<[{ position: number }]>(
    'SELECT coalesce(max(position), 0) AS position FROM ledger_entries',
  );
  return position;
}

/** A transaction takes this lock before it draws a position, and keeps it to its end. */
async function readWriters(manager: EntityManager): Promise<string[]> {
  const writers = await manager.query<{ id: string }[]>(
    `SELECT virtualtransaction AS id FROM pg_locks
     WHERE relation = 'ledger_entries'::regclass AND mode = 'RowExclusiveLock'
       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
  );
  return writers.map(({ id }) => id);
}

/**
 * A position below which no entry can appear later, though entries commit out of order. It waits
 * for the transfers under way and holds none back. Null if one of them takes too long.
 */
export async function awaitSettledPosition(manager: EntityManager): Promise<number | null> {
  const position = await readLastPosition(manager);
  let awaited = await readWriters(manager);
  for (let check = 0; check < CHECKS && awaited.length > 0; check++) {
    await delay(PAUSE_MS);
    const writers = await readWriters(manager);
    awaited = awaited.filter((id) => writers.includes(id));
  }
  return awaited.length === 0 ? position : null;
}

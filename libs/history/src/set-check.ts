import { ACCOUNT_IS_OPEN } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';

/** Holds all the rows of a batch at once to the rule that a trigger holds each row to. */
export interface SetCheck {
  trigger: string;
  /** Runs `write`, and throws if the trigger would have. Nobody else writes its tables meanwhile. */
  around(tx: Transaction, write: () => Promise<void>): Promise<void>;
}

/** The lock keeps the answer true until the commit, as that of the trigger does. */
async function isAnyAccountClosed(tx: Transaction): Promise<boolean> {
  await tx.query('LOCK closed_accounts IN ROW SHARE MODE');
  return (await tx.query<unknown[]>('SELECT FROM closed_accounts LIMIT 1')).length > 0;
}

/**
 * The triggers are off only inside this transaction, whose locks make other writers wait. So nobody
 * else ever writes unguarded, and a crash leaves them on.
 */
export async function checkedAsSet(
  tx: Transaction,
  tables: string[],
  checks: SetCheck[],
  write: () => Promise<void>,
): Promise<void> {
  const names = checks.map(({ trigger }) => trigger);
  if (!(await isAnyAccountClosed(tx))) names.push(ACCOUNT_IS_OPEN);
  const triggers = await tx.query<{ table: string; name: string }[]>(
    `SELECT tgrelid::regclass::text AS table, tgname AS name FROM pg_trigger
     WHERE tgrelid = ANY($1::regclass[]) AND tgname = ANY($2) ORDER BY tgrelid`,
    [tables, names],
  );
  const turn = (state: 'DISABLE' | 'ENABLE') =>
    tx.query(
      triggers.map(({ table, name }) => `ALTER TABLE ${table} ${state} TRIGGER ${name};`).join(''),
    );

  await turn('DISABLE');
  await checks.reduce((inner, check) => () => check.around(tx, inner), write)();
  await turn('ENABLE');
}

import { randomUUID } from 'node:crypto';
import { checkedAsSet } from '@sanaga/history';
import { Database } from '@sanaga/service-kit';
import { sql, stack } from '@sanaga/testing';
import { DataSource } from 'typeorm';
import { balancedTransfers } from './balanced-transfers.js';

const [id, otherId] = [randomUUID(), randomUUID()];
const TABLES = ['ledger_transfers', 'ledger_entries'];
const DISABLED = `SELECT FROM pg_trigger WHERE tgname = 'balanced' AND tgenabled = 'D'`;

const header = (of: string) =>
  `INSERT INTO ledger_transfers (id, operation_id, kind, entry_count, created_at)
   VALUES ('${of}', '${of}', 'deposit', 2, now());`;

const entries = (of: string, ...amounts: number[]) =>
  `INSERT INTO ledger_entries (transfer_id, account_kind, amount_cents)
   SELECT '${of}', 'cash', unnest(ARRAY[${amounts.join()}]);`;

let connection: DataSource;
beforeAll(async () => {
  const url = stack.databaseUrl('credits');
  connection = await new DataSource({ type: 'postgres', url }).initialize();
});
afterAll(() => connection.destroy());

/** Always throws, so that nothing is kept. */
const rehearse = (statements: string) =>
  new Database(connection).transaction(async (tx) => {
    await checkedAsSet(tx, TABLES, [balancedTransfers([id])], async () => {
      await tx.query(statements);
      expect(await tx.query(DISABLED)).toHaveLength(2);
      expect(await sql('credits', DISABLED)).toEqual([]);
    });
    expect(await tx.query(DISABLED)).toEqual([]);
    throw new Error('Accepted');
  });

test('a batch may add a balanced transfer, and nobody else sees the trigger off', async () => {
  await expect(rehearse(header(id) + entries(id, -100, 100))).rejects.toThrow('Accepted');
});

test.each([
  ['entries that do not sum to zero', entries(id, -100, 200)],
  ['no entries', ''],
  ['more entries than it states', entries(id, -100, 100, -500, 500)],
  ['entries of another', entries(id, -100, 100) + header(otherId) + entries(otherId, -100, 100)],
])('a batch may not add a transfer with %s', async (_what, statements) => {
  await expect(rehearse(header(id) + statements)).rejects.toThrow('must have its stated entries');
});

import { randomUUID } from 'node:crypto';
import { sql, withDatabase } from '@sanaga/testing';

const header = (id: string, operationId: string = id) =>
  `INSERT INTO ledger_transfers (id, operation_id, kind, entry_count, created_at)
   VALUES ('${id}', '${operationId}', 'deposit', 2, now());`;

const entries = (id: string, ...amounts: number[]) =>
  `INSERT INTO ledger_entries (transfer_id, account_kind, amount_cents)
   VALUES ${amounts.map((cents) => `('${id}', 'cash', ${cents})`).join(', ')};`;

/** Runs the checks that a commit would, and keeps nothing. */
const rehearse = (statements: string) =>
  withDatabase('credits', (client) =>
    client.query(`BEGIN; ${statements} SET CONSTRAINTS ALL IMMEDIATE; ROLLBACK`),
  );

describe('the database', () => {
  const id = randomUUID();

  it.each([
    'UPDATE ledger_entries SET amount_cents = 100',
    'DELETE FROM ledger_entries',
    'TRUNCATE ledger_entries',
    `UPDATE ledger_transfers SET kind = 'deposit'`,
    'DELETE FROM ledger_transfers',
    'TRUNCATE ledger_transfers CASCADE',
    'TRUNCATE accounts CASCADE',
  ])('refuses %s', async (statement) => {
    await expect(rehearse(`${statement};`)).rejects.toThrow('is append-only');
  });

  it('accepts a balanced transfer', async () => {
    await expect(rehearse(header(id) + entries(id, -100, 100))).resolves.toBeDefined();
  });

  it('refuses to commit an unbalanced transfer', async () => {
    await expect(sql('credits', header(id) + entries(id, -100, 200))).rejects.toMatchObject({
      constraint: 'balanced',
    });
  });

  it('refuses a transfer without entries', async () => {
    await expect(rehearse(header(id))).rejects.toMatchObject({ constraint: 'balanced' });
  });

  it('refuses entries added to a finished transfer, even balanced ones', async () => {
    const finished = `${header(id)} ${entries(id, -100, 100)} SET CONSTRAINTS ALL IMMEDIATE;`;
    await expect(rehearse(finished + entries(id, -500, 500))).rejects.toMatchObject({
      constraint: 'balanced',
    });
  });

  it('refuses a second transfer for one operation', async () => {
    await expect(rehearse(header(id) + header(randomUUID(), id))).rejects.toMatchObject({
      constraint: 'ledger_transfers_operation_id_key',
    });
  });

  it('refuses a fraction of a franc', async () => {
    await expect(rehearse(header(id) + entries(id, -50, 50))).rejects.toMatchObject({
      constraint: 'ledger_entries_amount_check',
    });
  });
});

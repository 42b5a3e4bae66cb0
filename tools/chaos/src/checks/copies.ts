import assert from 'node:assert/strict';
import type { AdminOverview } from '@sanaga/contracts';
import { eventually, type ApiClient } from '@sanaga/testing';
import pg from 'pg';

const CATCH_UP_TIMEOUT_MS = 90_000;
const REQUEST = 'id, status, payment_status, agent_id, total_cents';

/** Queries that must give the same rows: one in the schema that owns them, one in another. */
const COPIES: Record<string, [owner: string, copy: string]> = {
  users: ['SELECT id, email FROM identity.accounts', 'SELECT id, email FROM admin_analytics.users'],
  agents: [
    'SELECT id, agent_code, is_active FROM agents.agents',
    'SELECT id, agent_code, is_active FROM admin_analytics.agents',
  ],
  refunds: [
    'SELECT id, status, amount_cents FROM credits.refunds',
    `SELECT id, status, (facts ->> 'amountCents')::bigint FROM admin_analytics.refunds`,
  ],
  requests: [
    `SELECT ${REQUEST} FROM requests.document_requests`,
    `SELECT ${REQUEST} FROM admin_analytics.requests`,
  ],
  payments: [
    'SELECT id, status, received_cents FROM credits.remittances WHERE request_id IS NOT NULL',
    'SELECT id, status, received_cents FROM admin_analytics.payments',
  ],
  credit: [
    `SELECT owner_id, balance_cents FROM credits.accounts WHERE kind = 'credit' AND balance_cents > 0`,
    'SELECT agent_id, balance_cents FROM admin_analytics.credit_balances WHERE balance_cents <> 0',
  ],
  // The books check would excuse a difference for five minutes.
  escrows: [
    `SELECT owner_id, balance_cents FROM credits.accounts WHERE kind = 'escrow' AND balance_cents > 0`,
    'SELECT id, held_cents FROM requests.bills WHERE held_cents > 0',
  ],
};

/** These are running totals, which an event that counted twice would put off for good. */
const FIGURES = {
  deliveredRequests: `SELECT count(*) FROM requests.document_requests WHERE status = 'delivered'`,
  pendingRefunds: `SELECT count(*) FROM credits.refunds WHERE status = 'pending'`,
  agentCreditsCents: `SELECT sum(balance_cents) FROM credits.accounts WHERE kind = 'credit'`,
  assignmentRevenueCents: `SELECT sum(amount_cents) FROM credits.ledger_entries WHERE account_kind = 'fees'`,
} satisfies Partial<Record<keyof AdminOverview, string>>;

async function compare(database: pg.Client, admin: ApiClient): Promise<string> {
  const numberFrom = async (query: string): Promise<number> =>
    Number((await database.query<{ n: string }>(`SELECT (${query}) AS n`)).rows[0]?.n);
  const sizes: string[] = [];
  for (const [name, [owner, copy]] of Object.entries(COPIES)) {
    const { rows } = await database.query(
      `(${owner} EXCEPT ${copy}) UNION (${copy} EXCEPT ${owner})`,
    );
    assert.equal(rows.length, 0, `${name} differ: ${JSON.stringify(rows.slice(0, 4))}`);
    sizes.push(`${name} ${await numberFrom(`SELECT count(*) FROM (${owner}) owned`)}`);
  }
  const overview = await admin.get<Record<string, number>>('/admin/overview');
  for (const [name, query] of Object.entries(FIGURES)) {
    assert.deepEqual({ [name]: overview[name] }, { [name]: await numberFrom(query) });
  }
  return `rows compared: ${sizes.join(', ')}; and ${Object.keys(FIGURES).length} overview figures`;
}

export async function checkCopies(superuserUrl: string, admin: ApiClient): Promise<string> {
  const database = new pg.Client({ connectionString: superuserUrl });
  await database.connect();
  try {
    return await eventually(() => compare(database, admin), CATCH_UP_TIMEOUT_MS);
  } finally {
    await database.end();
  }
}

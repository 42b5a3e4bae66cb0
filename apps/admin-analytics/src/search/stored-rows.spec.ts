import { referenceOf } from '@sanaga/domain';
import { Database } from '@sanaga/service-kit';
import { OwnBackOffice } from '@sanaga/testing';
import { adminAnalyticsService } from '../admin-analytics.service.js';
import { searchOneText } from '../migrations/1798677800000-search-one-text.js';
import { addOrders } from '../migrations/1798681000000-add-orders.js';

const [CUSTOMER, AGENT, REQUEST] = ['customer', 'agent', 'request'].map(
  (name) => `md5('${name}')::uuid`,
);

const transfer = (table, sender, columns = '', values = '') => `
  INSERT INTO ${table} (id, sender_id, status, transaction_reference, phone_number, amount_cents,
    search_text, version, created_at ${columns})
  VALUES (gen_random_uuid(), ${sender}, 'pending', 'MP1', '', 100, 'mp1', 1, now() ${values});`;

const outgoing = (table, recipient) => `
  INSERT INTO ${table} (id, recipient_id, status, facts, search_text, version, created_at)
  VALUES (gen_random_uuid(), ${recipient}, 'pending', json_build_object('requestId', ${REQUEST}), 'out1', 1, now());`;

// Before the migration, a row's search text held only its own fields.
const STORED_ROWS = `
  INSERT INTO users (id, email_verified, is_admin, search_text, version, created_at)
  VALUES (${CUSTOMER}, true, false, 'helene', 1, now()), (${AGENT}, true, false, 'serge', 1, now());
  INSERT INTO agents (id, agent_code, is_active, search_text, version)
  VALUES (${AGENT}, 'AG-1', true, 'ag-1', 1);
  INSERT INTO requests (id, customer_id, agent_id, document_type, town, status, payment_status,
    is_disputed, needs_decision, express, service_cents, total_cents, search_text, version, created_at)
  SELECT id, ${CUSTOMER}, agent, '{}', town, 'pending', 'held', false, false, false, 0, 0, town, 1, now()
  FROM (VALUES (${REQUEST}, ${AGENT}, 'kribi'), (gen_random_uuid(), NULL, 'limbe')) AS each (id, agent, town);
  INSERT INTO disputes (id, request_id, customer_id, agent_id, opened_by, dispute_type, status,
    version, created_at)
  VALUES (gen_random_uuid(), ${REQUEST}, ${CUSTOMER}, ${AGENT}, ${CUSTOMER}, 'other', 'pending', 1, now());
  INSERT INTO credit_transactions VALUES (gen_random_uuid(), ${AGENT}, 'deposit', 100, now());
  ${transfer('payments', CUSTOMER, ', request_id, refund_cents', `, ${REQUEST}, 0`)}
  ${transfer('deposits', AGENT)}
  ${outgoing('refunds', CUSTOMER)}
  ${outgoing('payouts', AGENT)}`;

const EXPECTED_WORDS = {
  users: ['helene', 'serge ag-1'],
  requests: ['kribi helene serge ag-1', 'limbe helene'],
  disputes: ['helene serge ag-1 kribi'],
  payments: ['mp1 helene'],
  deposits: ['mp1 serge ag-1'],
  refunds: ['out1 helene'],
  payouts: ['out1 serge ag-1'],
  credit_transactions: ['serge ag-1'],
};

test('the migrations add linked people and requests, then references, to stored search texts', async () => {
  const { migrations } = adminAnalyticsService;
  const office = await OwnBackOffice.open({
    ...adminAnalyticsService,
    migrations: migrations.slice(0, migrations.indexOf(searchOneText)),
  });
  try {
    await office.sql(STORED_ROWS);

    await office.replica.get(Database).transaction((tx) => new searchOneText().up(tx.queryRunner));

    for (const [table, expected] of Object.entries(EXPECTED_WORDS)) {
      const rows = await office.sql(`SELECT search_text AS text FROM ${table} ORDER BY 1`);
      expect(rows.map(({ text }) => [...new Set(text.split(' '))].join(' '))).toEqual(expected);
    }

    await office.replica.get(Database).transaction((tx) => new addOrders().up(tx.queryRunner));

    const [{ id }] = await office.sql(`SELECT ${REQUEST} AS id`);
    const reference = referenceOf(id).toLowerCase();
    const spellings = `% ${reference} ${reference.replace('-', '')}`;
    for (const table of ['requests', 'disputes', 'payments', 'refunds']) {
      const found = await office.sql(`SELECT FROM ${table} WHERE search_text LIKE $1`, [spellings]);
      expect([table, found.length]).toEqual([table, 1]);
    }
  } finally {
    await office.close();
  }
});

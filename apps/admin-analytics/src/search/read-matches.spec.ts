import {
  listAdminCreditTransactions,
  listAdminDisputes,
  listAdminPayments,
  listAdminRequests,
} from '@sanaga/contracts';
import { OwnBackOffice } from '@sanaga/testing';
import { adminAnalyticsService } from '../admin-analytics.service.js';
import { FEW_ROWS, LONG_WALK, SHORT_WALK } from './find-matches.js';

const REQUESTS = SHORT_WALK + FEW_ROWS + 2_000;

// Request n is n minutes old, and the oldest are stored first. Person 0 has the oldest five.
// Persons from 201 are agents.
const FILL = `
  INSERT INTO users (id, email_verified, is_admin, search_text, version, created_at)
  SELECT md5('person' || n)::uuid, true, false,
         CASE WHEN n = 0 THEN 'xu o''neil 李 a\\b' WHEN n > 100 THEN 'nobody'
           ELSE concat_ws(' ', 'awa', CASE WHEN n <= 20 THEN 'carine' END,
                          CASE WHEN n BETWEEN 20 AND 40 THEN 'fotso' END) END, 1, now()
  FROM generate_series(0, 200) n;

  INSERT INTO users (id, email_verified, is_admin, search_text, version, created_at)
  VALUES (md5('person201')::uuid, true, false, 'serge', 1, now()),
         (md5('person202')::uuid, true, false, 'fotso', 1, now()),
         (md5('person203')::uuid, true, false, 'bouba', 1, now());

  INSERT INTO agents (id, agent_code, is_active, search_text, version)
  SELECT md5('person' || n)::uuid, n, true, 'ag-' || n, 1 FROM generate_series(201, 203) n;

  INSERT INTO requests (id, agent_id, customer_id, document_type, town, status, payment_status, is_disputed,
    needs_decision, express, service_cents, total_cents, search_text, version, created_at)
  SELECT md5(n::text)::uuid,
         md5('person' || CASE WHEN n % 3 = 0 THEN 201 WHEN n % 1009 = 0 THEN 202 END)::uuid,
         md5('person' || CASE WHEN n > ${REQUESTS - 5} THEN 0 ELSE 1 + n % 100 END)::uuid,
         '{}', '', CASE WHEN n % 7 = 0 THEN 'cancelled' ELSE 'pending' END, 'unpaid', false,
         false, false, 0, 0,
         concat_ws(' ', md5(n::text)::uuid, CASE WHEN n % 2 = 0 THEN 'birth' ELSE 'marriage' END,
                   CASE WHEN n % 400 = 1 THEN 'kribi' END, CASE WHEN n % 1900 = 0 THEN '5%z' END,
                   CASE WHEN n > ${SHORT_WALK} THEN 'old' END),
         1, '2030-01-01'::timestamptz - n * interval '1 minute'
  FROM generate_series(${REQUESTS}, 1, -1) n;

  INSERT INTO disputes (id, request_id, customer_id, agent_id, opened_by, dispute_type, status,
    version, created_at)
  SELECT id, id, customer_id, agent_id, customer_id, 'other', 'pending', 1, created_at
  FROM requests WHERE agent_id IS NOT NULL;

  INSERT INTO payments (id, request_id, sender_id, status, transaction_reference, phone_number,
    amount_cents, refund_cents, search_text, version, created_at)
  SELECT id, id, customer_id, 'approved', '', '', 100, 0, '', 1, created_at FROM requests`;

let office: OwnBackOffice;
let rows;
beforeAll(async () => {
  office = await OwnBackOffice.open(adminAnalyticsService);
  await office.sql(FILL);
  await office.sql('ANALYZE users, agents, requests, disputes, payments');
  rows = await office.sql(
    `SELECT request.id, status, agent_id AS "agentId", person.search_text AS name,
            concat_ws(' ', request.search_text, person.search_text, agent.search_text) AS text
     FROM requests request JOIN users person ON person.id = customer_id
       LEFT JOIN users agent ON agent.id = agent_id
     ORDER BY request.created_at DESC`,
  );
});
afterAll(() => office.close());

async function twoPagesOf(query, list = listAdminRequests) {
  const ask = (cursor?) => office.ask(list, { ...query, limit: 20, cursor });
  const first = await ask();
  const second = first.nextCursor ? (await ask(first.nextCursor)).items : [];
  return [...first.items, ...second].map(({ id }) => id);
}

test.each([
  ['most rows', 'awa birth', 40],
  ['only old rows', 'old', 40],
  ['few rows', 'kribi', 25],
  ['few rows, with a common word', 'kribi awa', 25],
  ['one person', 'neil', 5],
  ['one person, by two common names', 'carine fotso', 40],
  ['only old rows, with a common word', 'old awa', 40],
  ['a customer and an agent', 'neil serge', 2],
  ['one person, by two letters', 'xu birth', 3],
  ['one letter', 'z', 5],
  ['the last letter of a text', '李', 5],
  ['a quote', "o'", 5],
  ['a backslash', '\\', 5],
  ['a wildcard', '5%', 5],
  ['two common words that never meet', 'birth marriage', 0],
  ['many people without a request', 'nobody', 0],
  ['nothing', 'zq', 0],
])('a search of a long list finds what reading every row finds: %s', async (_, search, count) => {
  const matches = rows.filter(({ text }) => search.split(' ').every((word) => text.includes(word)));
  const idsOf = (some) => some.slice(0, 40).map(({ id }) => id);

  expect(idsOf(matches)).toHaveLength(count);
  expect(await twoPagesOf({ search })).toEqual(idsOf(matches));
  expect(await twoPagesOf({ search, status: 'pending' })).toEqual(
    idsOf(matches.filter(({ status }) => status === 'pending')),
  );
  expect(await twoPagesOf({ search }, listAdminDisputes)).toEqual(
    idsOf(matches.filter(({ agentId }) => agentId)),
  );
});

test('a full name is also found where the customer has one part and the agent the other', async () => {
  const matches = rows.filter(({ text }) => text.includes('carine') && text.includes('fotso'));
  const { items } = await office.ask(listAdminRequests, { search: 'carine fotso', limit: 100 });

  expect(matches.slice(0, 100).some(({ name }) => !name.includes('fotso'))).toBe(true);
  expect(items.map(({ id }) => id)).toEqual(matches.slice(0, 100).map(({ id }) => id));
});

test.each([
  ['carine fotso', 100],
  ['fotso nobody', 0],
])('a list of one person a row is searched by the full name "%s"', async (search, count) => {
  const matches = rows.filter(({ name }) => search.split(' ').every((word) => name.includes(word)));

  expect(matches).toHaveLength(count);
  expect(await twoPagesOf({ search }, listAdminPayments)).toEqual(
    matches.slice(0, 40).map(({ id }) => id),
  );
});

test('many matches are found beyond the longest walk', async () => {
  await office.sql(
    `INSERT INTO credit_transactions (id, agent_id, kind, amount_cents, created_at)
     SELECT md5('fee' || n)::uuid,
            md5(CASE WHEN n > ${LONG_WALK} THEN 'person203' ELSE 'person201' END)::uuid,
            'claim_fee', 100, '2020-01-01'::timestamptz - n * interval '1 minute'
     FROM generate_series(1, ${LONG_WALK + 5 * FEW_ROWS}) n;
     ANALYZE credit_transactions`,
  );
  const newest = await office.sql(
    `SELECT md5('fee' || n)::uuid AS id FROM generate_series(${LONG_WALK + 1}, ${LONG_WALK + 40}) n`,
  );

  expect(await twoPagesOf({ search: 'bouba' }, listAdminCreditTransactions)).toEqual(
    newest.map(({ id }) => id),
  );
});

test('a full name whose agents have many rows is found in recent days, and long before', async () => {
  // One row in 12 is the agent's. A full page of matches is recent, and the next reaches far back.
  const isMatch = 'n % 480 = 0 AND n NOT BETWEEN 12001 AND 59999';
  await office.sql(
    `INSERT INTO disputes (id, request_id, customer_id, agent_id, opened_by, dispute_type, status,
       version, created_at)
     SELECT id, id, md5(CASE WHEN ${isMatch} THEN 'person1' ELSE 'person100' END)::uuid,
            md5(CASE WHEN n % 12 = 0 THEN 'person202' ELSE 'person201' END)::uuid,
            id, 'other', 'investigating', 1, '2029-12-01'::timestamptz - n * interval '1 minute'
     FROM generate_series(1, ${15 * FEW_ROWS}) n, CAST(md5('dispute' || n) AS uuid) id;
     ANALYZE disputes`,
  );
  const matches = await office.sql(
    `SELECT md5('dispute' || n)::uuid AS id FROM generate_series(1, ${15 * FEW_ROWS}) n
     WHERE ${isMatch} ORDER BY n LIMIT 40`,
  );

  const query = { search: 'carine fotso', status: 'investigating' };
  expect(await twoPagesOf(query, listAdminDisputes)).toEqual(matches.map(({ id }) => id));
});

test('no row is lost where a walk ends', async () => {
  for (const { id } of rows.slice(SHORT_WALK - 1, SHORT_WALK + 2)) {
    expect(await twoPagesOf({ search: id })).toEqual([id]);
  }
});

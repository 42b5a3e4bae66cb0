import { randomUUID } from 'node:crypto';
import { OwnBackOffice } from '@sanaga/testing';
import { adminAnalyticsService } from '../admin-analytics.service.js';
import { isAmong } from '../search/linked-ids.js';
import { personIn } from '../search/search.js';

let office: OwnBackOffice;
beforeAll(async () => {
  office = await OwnBackOffice.open(adminAnalyticsService);
});
afterAll(() => office.close());

test('people are sought by index in a log that one admin filled', async () => {
  await office.sql(
    `INSERT INTO audit_log (id, actor_id, action, object_id, facts, correlation_id, created_at)
     SELECT gen_random_uuid(), $1, 'deposit.approved', n, '{}', '', now()
     FROM generate_series(1, 5000) n`,
    [randomUUID()],
  );
  await office.sql('ANALYZE audit_log');
  const [actor] = personIn('actor_id');
  const { sql, parameters } = isAmong(actor, 'people', `{${randomUUID()}}`, 'sole-index');

  const plan = await office.sql(
    `EXPLAIN SELECT * FROM audit_log WHERE ${sql.replace(':people', '$1')}`,
    [parameters.people],
  );

  expect(JSON.stringify(plan)).toMatch(/Index Cond: \(actor_id = ANY/);
});

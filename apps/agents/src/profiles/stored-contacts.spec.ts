import { randomUUID } from 'node:crypto';
import { withDatabase } from '@sanaga/testing';
import { reportContacts } from '../migrations/1798683000000-report-contacts.js';

const [APPROVED, ENROLLED] = [randomUUID(), randomUUID()];

// Temporary tables hide the real ones, so no other test's agents are reported.
const STORED_ROWS = `
  CREATE TEMP TABLE outbox (event jsonb, person_id uuid, personal jsonb);
  CREATE TEMP TABLE agents AS
  SELECT id, 'AG-1'::text AS agent_code, true AS is_active, 5 AS max_active_requests,
    ARRAY['Limbe'] AS coverage_areas, 3 AS version
  FROM unnest(ARRAY['${APPROVED}', '${ENROLLED}']::uuid[]) AS id;
  CREATE TEMP TABLE applications (user_id uuid, status text, phone text, address text, city text);
  INSERT INTO applications VALUES
    ('${APPROVED}', 'rejected', '+237670000001', 'Old street', 'Buea'),
    ('${APPROVED}', 'approved', '+237670000002', '12 rue Joss', 'Douala');`;

test('the upgrade reports the contact of each agent who was approved before it', async () => {
  const { rows } = await withDatabase('agents', async (client) => {
    await client.query(STORED_ROWS);
    await new reportContacts().up(client);
    return client.query('SELECT * FROM outbox');
  });

  expect(rows).toMatchObject([
    {
      event: {
        type: 'agents.agent-changed',
        entityVersion: 4,
        personId: APPROVED,
        data: { agentId: APPROVED, isActive: true, maxActiveRequests: 5, coverageAreas: ['Limbe'] },
      },
      person_id: APPROVED,
      personal: { phone: '+237670000002', address: '12 rue Joss', city: 'Douala' },
    },
  ]);
});

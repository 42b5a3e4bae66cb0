import { DEMO_PASSWORD } from '@sanaga/local-stack';
import pLimit from 'p-limit';
import type { User } from '../load/client.js';
import type { DataSet } from './data-set.js';

const SIGN_INS_AT_ONCE = 4;

const MAY_SIGN_IN = `email LIKE '%@bulk.sanaga.test' AND suspended_at IS NULL
  AND email_verified_at IS NOT NULL`;

const HOLDS = {
  customer: { column: 'customer_id', condition: 'true' },
  agent: { column: 'agent_id', condition: 'id IN (SELECT id FROM agents.agents WHERE is_active)' },
};

/** Signs in up to `count` generated people, those with the most requests first. */
export async function busiest(
  dataSet: DataSet,
  role: keyof typeof HOLDS,
  count: number,
): Promise<User[]> {
  const { column, condition } = HOLDS[role];
  const people = await dataSet.sql<{ email: string }>(
    `SELECT email FROM identity.accounts
     JOIN (SELECT ${column} AS id, count(*) FROM requests.document_requests GROUP BY 1) counts
       USING (id)
     WHERE ${MAY_SIGN_IN} AND ${condition} ORDER BY count DESC, email LIMIT $1`,
    [count],
  );
  return pLimit(SIGN_INS_AT_ONCE).map(people, ({ email }) =>
    dataSet.gateway.signIn(email, DEMO_PASSWORD),
  );
}

export const demoAdmin = ({ gateway }: DataSet): Promise<User> =>
  gateway.signIn('admin@sanaga.test', DEMO_PASSWORD);

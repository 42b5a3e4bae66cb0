import { shortId } from '@sanaga/domain';
import {
  eventually,
  mailAbout,
  mailTo,
  newAgent,
  newCustomer,
  paidRequest,
  sql,
} from '@sanaga/testing';

const TOWN = 'Batouri';

/** An hour ahead is this hour too, however close its end. */
async function agentOffered(offers: number, from: '1 hour' | '-1 hour') {
  const agent = await newAgent({ coverageAreas: [TOWN] });
  await sql(
    'notifications',
    `INSERT INTO notifications (id, user_id, kind, params, path, created_at)
     SELECT gen_random_uuid(), $1, 'requestOffered', '{}', '/', now() + $2::interval
     FROM generate_series(1, $3)`,
    [agent.id, from, offers],
  );
  return agent;
}

test('an agent is mailed ten offers in an hour, and finds the others in the inbox', async () => {
  const [customer, ninth, tenth, earlier] = await Promise.all([
    newCustomer(),
    agentOffered(9, '1 hour'),
    agentOffered(10, '1 hour'),
    agentOffered(10, '-1 hour'),
  ]);

  const request = await paidRequest(customer, { town: TOWN });

  const id = shortId(request.id);
  await Promise.all([mailAbout(ninth.email, id), mailAbout(earlier.email, id)]);
  const toTenth = (query: string) => sql('notifications', query, [tenth.id]);
  await eventually(async () =>
    expect(await toTenth('SELECT FROM messages WHERE user_id = $1')).toEqual([]),
  );
  expect((await mailTo(tenth.email)).filter(({ Subject }) => Subject.includes(id))).toEqual([]);
  expect(
    await toTenth(`SELECT params->>'requestId' AS id FROM notifications WHERE user_id = $1`),
  ).toContainEqual({ id: request.id });
});

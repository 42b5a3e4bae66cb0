import { eventually, listenLive, newAgent, newCustomer, paidRequest, sql } from '@sanaga/testing';

test('of the streams that one hint has checked together, only those that lost a right end', async () => {
  const customer = await newCustomer();
  const agents = await Promise.all(Array.from({ length: 5 }, () => newAgent()));
  const streams = await Promise.all(agents.map((agent) => listenLive(agent)));
  const [deactivated, , suspended, , expired] = agents.map(({ id }) => [id]);
  const [lost, kept] = [0, 1].map((parity) => streams.filter((_, index) => index % 2 === parity));
  // Behind the services' backs, so that no hint of their own ends these streams.
  await sql('agents', 'UPDATE agents SET is_active = false WHERE id = $1', deactivated);
  await sql('identity', 'UPDATE accounts SET suspended_at = now() WHERE id = $1', suspended);
  await sql('identity', `UPDATE sign_ins SET expires_at = 'epoch' WHERE user_id = $1`, expired);

  await paidRequest(customer);
  await Promise.all(lost.map(({ ended }) => ended));

  for (const { topics } of kept) topics.length = 0;
  await paidRequest(customer);
  await eventually(() => {
    for (const { topics } of kept) expect(topics).toContain('available-requests');
  });
  for (const stream of kept) stream.close();
});

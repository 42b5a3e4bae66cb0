import { randomUUID } from 'node:crypto';
import {
  creditFrancsOf,
  eventually,
  newAdmin,
  newAgent,
  newCustomer,
  newTransfer,
  paidRequest,
  sharedAdmin,
} from '@sanaga/testing';

const resolve = (user, key) => user.post('/me/idempotency-keys/resolve', { key });
const deposit = (agent, key) =>
  agent.send(
    'POST /agent/deposits',
    { ...newTransfer(), amountCents: 100_000 },
    { 'idempotency-key': key },
  );

test('a key that took effect resolves to its reply, for its own user only', async () => {
  const [agent, other] = await Promise.all([newAgent({ creditFrancs: 0 }), newCustomer()]);
  const key = randomUUID();
  const { body } = await deposit(agent, key);

  expect(await resolve(other, key)).toEqual({ tookEffect: false, reply: null });
  expect(await resolve(agent, key)).toEqual({ tookEffect: true, reply: body });
});

test('a call that arrives after its key was resolved is refused, and costs nothing', async () => {
  const agent = await newAgent();
  const { id } = await paidRequest(await newCustomer());
  const key = randomUUID();
  await resolve(agent, key);

  const claim = await agent.send(`POST /agent/requests/${id}/claim`, undefined, {
    'idempotency-key': key,
  });

  expect(claim.body.code).toBe('idempotency_key_withdrawn');
  expect(await resolve(agent, key)).toMatchObject({ tookEffect: false });
  expect(await creditFrancsOf(agent)).toBe(3_000);
});

test('a key that is resolved while its call runs gets the answer that stays true', async () => {
  const agent = await newAgent();
  const { id } = await paidRequest(await newCustomer());
  const key = randomUUID();

  const [claim, { tookEffect }] = await Promise.all([
    agent.send(`POST /agent/requests/${id}/claim`, undefined, { 'idempotency-key': key }),
    resolve(agent, key),
  ]);

  expect(claim.body.code).toBe(tookEffect ? undefined : 'idempotency_key_withdrawn');
  await eventually(async () =>
    expect(await creditFrancsOf(agent)).toBe(tookEffect ? 2_700 : 3_000),
  );
});

test('a former admin does not get back a reply that shows someone else’s request', async () => {
  const admin = await newAdmin();
  const { id } = await paidRequest(await newCustomer());
  const key = randomUUID();
  const correct = () =>
    admin.send(`PATCH /requests/${id}`, { notes: 'Urgent' }, { 'idempotency-key': key });
  const { body } = await correct();
  expect((await correct()).body).toEqual(body);
  expect(await resolve(admin, key)).toMatchObject({ reply: { id, notes: 'Urgent' } });

  await (await sharedAdmin()).post(`/admin/users/${admin.id}/revoke-admin`);

  expect((await correct()).status).toBe(404);
  expect(await resolve(admin, key)).toEqual({ tookEffect: true, reply: null });
});

import { randomUUID } from 'node:crypto';
import {
  askedPayout,
  eventually,
  mailAbout,
  sharedAdmin,
  TEST_PASSWORD,
  uniqueWallet,
} from '@sanaga/testing';

const AMOUNT = { amountCents: 100_000 };
const SUMMARY = '/agent/earnings/summary';
const sent = () => ({ outgoingReference: randomUUID() });

test('a deactivated agent sees why, sees their balances, and is paid', async () => {
  const [admin, { agent }] = await Promise.all([sharedAdmin(), askedPayout()]);

  await admin.post(`/admin/agents/${agent.id}/deactivate`, { reason: 'Your ID has expired' });

  await eventually(async () => expect((await agent.send('GET /agent/workload')).status).toBe(403));
  expect(await agent.get('/agent/credits')).toMatchObject({ earningsCents: 400_000 });
  const { id } = await agent.post('/agent/payouts', AMOUNT);
  expect((await admin.post(`/admin/payouts/${id}/approve`, sent())).status).toBe('paid');
  expect((await agent.get('/me/agent')).deactivationReason).toBe('Your ID has expired');
  expect((await mailAbout(agent.email, 'is suspended')).Text).toContain('Your ID has expired');
});

test('held earnings go nowhere until the hold is lifted, and the agent reads why', async () => {
  const [admin, { agent, path }] = await Promise.all([sharedAdmin(), askedPayout()]);
  const hold = `/admin/agents/${agent.id}/payout-hold`;

  await admin.put(hold, { reason: 'We are checking a scan' });

  const answers = await Promise.all([
    agent.send('POST /agent/payouts', AMOUNT),
    agent.send('POST /agent/earnings/move-to-credit', AMOUNT),
    admin.send(`POST ${path}/take`),
    admin.send(`POST ${path}/approve`),
    admin.send(`POST ${path}/approve`, sent()),
  ]);
  expect(answers.map(({ body }) => body.code)).toEqual(Array(5).fill('earnings_held'));
  expect((await agent.get(SUMMARY)).hold.reason).toBe('We are checking a scan');
  expect((await mailAbout(agent.email, 'are on hold')).Text).toContain('We are checking a scan');

  await admin.send(`DELETE ${hold}`);

  expect((await admin.post(`${path}/approve`, sent())).status).toBe('paid');
});

test('money that was sent by hand before a hold is still recorded', async () => {
  const [admin, { agent, path }] = await Promise.all([sharedAdmin(), askedPayout()]);
  await admin.post(`${path}/take`);

  await admin.put(`/admin/agents/${agent.id}/payout-hold`, { reason: 'We are checking a scan' });

  expect((await admin.post(`${path}/approve`, sent())).status).toBe('paid');
});

test('a payout number is set only with the password', async () => {
  const { agent, payout } = await askedPayout();
  const wallet = { mobileProvider: 'mtn_mobile_money', phoneNumber: uniqueWallet() };
  const set = (currentPassword?: string) =>
    agent.send('PUT /agent/payout-number', { ...wallet, currentPassword });

  expect((await set()).body.code).toBe('current_password_incorrect');
  expect((await set('a guess')).body.code).toBe('current_password_incorrect');
  expect((await agent.get(SUMMARY)).payoutNumber.phoneNumber).toBe(payout.phoneNumber);
  expect((await set(TEST_PASSWORD)).status).toBe(200);
});

import { randomUUID } from 'node:crypto';
import {
  askedPayout,
  becomes,
  chargeBack,
  newAdmin,
  newCustomer,
  paidRequest,
  paidThrough,
  refundBecomes,
  sql,
  tally,
} from '@sanaga/testing';
import { CopyOutgoingReferences } from '../migrations/1798626222155-copy-outgoing-references.js';

let ada, ben;
beforeAll(async () => {
  [ada, ben] = await Promise.all([newAdmin(), newAdmin()]);
});

const sent = () => ({ outgoingReference: randomUUID() });
const codeOf = async (user, path: string, body?: object) =>
  (await user.send(`POST ${path}`, body)).body.code;

async function owedRefund() {
  const customer = await newCustomer();
  const request = await paidRequest(customer);
  await customer.post(`/requests/${request.id}/cancel`);
  const { id } = await refundBecomes(customer, request, 'pending');
  return { id, path: `/admin/refunds/${id}` };
}

test('nobody else can pay, reject or withdraw a payout that an admin has taken', async () => {
  const { agent, payout, path } = await askedPayout();

  const answers = await Promise.all([ada, ben].map((admin) => admin.send(`POST ${path}/take`)));

  expect(tally(answers)).toEqual({ 200: 1, task_taken: 1 });
  const [taker, other] = answers[0]?.status === 200 ? [ada, ben] : [ben, ada];
  expect(await codeOf(other, `${path}/approve`, sent())).toBe('task_taken');
  expect(await codeOf(other, `${path}/approve`)).toBe('task_taken');
  expect(await codeOf(other, `${path}/reject`)).toBe('task_taken');
  expect(await codeOf(other, `${path}/give-back`)).toBe('task_taken');
  expect(await codeOf(taker, `${path}/approve`)).toBe('give_task_back_first');
  expect(await codeOf(taker, `${path}/reject`)).toBe('give_task_back_first');
  expect(await codeOf(agent, `/agent/payouts/${payout.id}/withdraw`)).toBe('payout_started');
  expect(await agent.list('/agent/payouts')).toMatchObject([{ canWithdraw: false }]);
  expect((await taker.post(`${path}/approve`, sent())).status).toBe('paid');
  expect(await codeOf(other, `${path}/take`)).toBe('already_reviewed');
});

test('a refund that is given back is free for another admin', async () => {
  const { path } = await owedRefund();
  await ada.post(`${path}/take`);
  expect(await codeOf(ben, `${path}/complete`, sent())).toBe('task_taken');

  await ada.post(`${path}/give-back`);

  expect((await ben.post(`${path}/complete`, sent())).status).toBe('completed');
});

test('a task passes from an admin who has held it for a day, and is never free between', async () => {
  const { id, path } = await owedRefund();
  await ada.post(`${path}/take`);
  expect(await codeOf(ben, `${path}/take`, { from: ada.id })).toBe('task_taken');
  const age = `UPDATE payment_tasks SET taken_at = taken_at - interval '25 hours' WHERE id = $1`;
  await sql('credits', age, [id]);
  expect(await codeOf(ben, `${path}/take`)).toBe('task_taken');

  const { task } = await ben.post(`${path}/take`, { from: ada.id });

  expect(task).toMatchObject({ takenBy: ben.id, takenFrom: ada.id });
  expect(await codeOf(ada, `${path}/complete`, sent())).toBe('task_taken');
});

test('a refund that was taken before a chargeback is booked if sent, and dropped if not', async () => {
  async function endAfterChargeback(step: string, body?: object) {
    const { customer, request, payment, path } = await paidThrough('card', { refunds: 'fail' });
    await customer.post(`${path}/cancel`);
    const { id } = await refundBecomes(customer, request, 'pending');
    await ada.post(`/admin/refunds/${id}/take`);
    await chargeBack(payment, 'lost');
    await ada.post(`/admin/refunds/${id}/${step}`, body);
    return customer.list(`${path}/refunds`);
  }

  const ends = await Promise.all([
    endAfterChargeback('complete', sent()),
    endAfterChargeback('give-back'),
  ]);

  expect(ends.flat()).toMatchObject([
    { status: 'completed', amountCents: 3_500_000 },
    { status: 'charged_back' },
  ]);
});

test('a reference closes one debt, however it is typed and whoever races', async () => {
  const [first, second, refund] = await Promise.all([askedPayout(), askedPayout(), owedRefund()]);
  const reference = randomUUID();

  const answers = await Promise.all([
    ada.send(`POST ${first.path}/approve`, { outgoingReference: reference }),
    ben.send(`POST ${second.path}/approve`, { outgoingReference: `${reference.toUpperCase()}.` }),
    ben.send(`POST ${refund.path}/complete`, { outgoingReference: `( ${reference} )` }),
  ]);

  expect(tally(answers)).toEqual({ 200: 1, reference_already_used: 2 });
});

test('neither a provider’s own reference nor mere punctuation closes a debt by hand', async () => {
  const [{ agent, path }, refund] = await Promise.all([askedPayout(), owedRefund()]);
  await ada.post(`${path}/approve`);
  const { outgoingReference } = await becomes(agent, '/agent/payouts', { status: 'paid' });
  const close = `${refund.path}/complete`;

  expect(await codeOf(ada, close, { outgoingReference })).toBe('reference_already_used');
  expect(await codeOf(ada, close, { outgoingReference: '...' })).toBe('validation_failed');
});

test('an upgrade keeps debts that share a reference, and it closes no more', async () => {
  const [first, second, open] = await Promise.all([askedPayout(), owedRefund(), askedPayout()]);
  await ada.post(`${first.path}/approve`, sent());
  await ada.post(`${second.path}/complete`, sent());
  const { outgoingReference } = sent();
  const store = (table: string, id: string, stored: string) =>
    sql('credits', `UPDATE ${table} SET outgoing_reference = $2 WHERE id = $1`, [id, stored]);
  await store('payouts', first.payout.id, `${outgoingReference}.`);
  await store('refunds', second.id, `#${outgoingReference.toUpperCase()}`);

  await new CopyOutgoingReferences().up({ query: (text, values) => sql('credits', text, values) });

  expect(await codeOf(ada, `${open.path}/approve`, { outgoingReference })).toBe(
    'reference_already_used',
  );
});

test('an agent withdraws their own request once, and has the money again', async () => {
  const [{ agent, payout, path }, stranger] = await Promise.all([askedPayout(), askedPayout()]);
  const route = `POST /agent/payouts/${payout.id}/withdraw`;
  expect((await stranger.agent.send(route)).status).toBe(404);

  const answers = await Promise.all([agent.send(route), agent.send(route)]);

  expect(tally(answers)).toEqual({ 200: 1, already_reviewed: 1 });
  expect(await agent.get('/agent/earnings/summary')).toMatchObject({
    availableCents: 500_000,
    reservedCents: 0,
  });
  expect(await codeOf(ada, `${path}/take`)).toBe('already_reviewed');
});

import {
  advance,
  answerProvider,
  becomes,
  eventually,
  francsMovedBy,
  mailTo,
  newAdmin,
  newAgent,
  newCustomer,
  paidRequest,
  paidThrough,
  refundBecomes,
  sandbox,
  sharedAdmin,
  startPayment,
  tally,
  unpaidRequest,
} from '@sanaga/testing';

const AUTOMATIC = ['card', 'mtn_mobile_money'] as const;

/** The francs of each refund that the provider was asked for. */
async function francsSentBack({ id, method, transactionReference }) {
  const sent = await sandbox(method === 'card' ? '/stripe/sent' : '/mtn/sent');
  return sent
    .filter(
      (each) => each.payment_intent === transactionReference || each.referenceIdToRefund === id,
    )
    .map(({ amount }) => Number(amount));
}

const isTold = ({ email }, subject: RegExp) =>
  eventually(async () =>
    expect((await mailTo(email)).filter(({ Subject }) => subject.test(Subject))).toHaveLength(1),
  );

describe.each(AUTOMATIC)('a payment by %s', (method) => {
  test.each(['request', 'reply'])('goes back once, although the first %s is lost', async (lose) => {
    const { customer, request, payment, path } = await paidThrough(method);
    const handle = method === 'card' ? payment.transactionReference : payment.id;
    await sandbox('/faults', { mentions: ['refund', handle], lose });

    await customer.post(`${path}/cancel`);

    await refundBecomes(customer, request, 'completed');
    expect(await francsSentBack(payment)).toEqual([35_000]);
    expect(await francsMovedBy(request)).toEqual({});
    expect(JSON.stringify(await sandbox('/faults'))).not.toContain(handle);
    await isTold(customer, /refund .* has been sent/);
  });

  test('whose refund fails becomes an admin’s task, and stays owed', async () => {
    const { customer, request, path } = await paidThrough(method, { refunds: 'fail' });

    await customer.post(`${path}/cancel`);

    const task = await becomes(await sharedAdmin(), `/admin/refunds?search=${request.id}`, {
      status: 'pending',
    });
    expect(task.failure).toBeTruthy();
    expect(await francsMovedBy(request)).toEqual({ cash: -35_000, refunds_owed: 35_000 });
    await isTold(customer, /refund .* is delayed/);
  });
});

test('a dispute’s partial refund goes back to the card, and the rest is released', async () => {
  const { customer, request, payment, path } = await paidThrough('card');
  await advance(await newAgent(), request, 'shipped');
  const dispute = await customer.post(`${path}/disputes`, {
    disputeType: 'other',
    description: 'Torn',
  });

  await (
    await sharedAdmin()
  ).post(`/admin/disputes/${dispute.id}/resolve`, {
    outcome: 'partial_refund',
    refundCents: 500_000,
    resolutionNotes: 'Torn',
  });

  await refundBecomes(customer, request, 'completed');
  expect(await francsSentBack(payment)).toEqual([5_000]);
  expect(await francsMovedBy(request)).toMatchObject({
    cash: -30_000,
    earnings: 27_000,
    platform_share: 3_000,
  });
});

test('a card refund that bounces later is owed again, and can be sent by hand', async () => {
  const { customer, request, path } = await paidThrough('card');
  await customer.post(`${path}/cancel`);
  const { id, outgoingReference } = await refundBecomes(customer, request, 'completed');

  await sandbox(`/stripe/refunds/${outgoingReference}/fail`, {});
  expect(await francsMovedBy(request)).toEqual({ cash: -35_000, refunds_owed: 35_000 });
  await (
    await sharedAdmin()
  ).post(`/admin/refunds/${id}/complete`, { outgoingReference: 'SEPA 1' });
  await sandbox(`/stripe/refunds/${outgoingReference}/fail`, {});

  expect(await francsMovedBy(request)).toEqual({});
});

test('Orange has no refund call, so one of several admins closes the task', async () => {
  const { customer, request, path } = await paidThrough('orange_money');
  await customer.post(`${path}/cancel`);
  const { id } = await refundBecomes(customer, request, 'pending');
  const route = `POST /admin/refunds/${id}/complete`;
  const admins = [await sharedAdmin(), await newAdmin()];

  expect((await admins[0].send(route, {})).body.errors).toHaveProperty('outgoingReference');
  const answers = await Promise.all(
    admins.map((admin) => admin.send(route, { outgoingReference: 'CI1' })),
  );

  expect(tally(answers)).toEqual({ 200: 1, already_reviewed: 1 });
  expect(await refundBecomes(customer, request, 'completed')).toMatchObject({
    outgoingReference: 'CI1',
  });
  expect(await francsMovedBy(request)).toEqual({});
});

test('a payment that arrives after the cancellation goes back', async () => {
  const customer = await newCustomer();
  const request = await unpaidRequest(customer);
  const payment = await startPayment(customer, request, 'card');
  await customer.post(`/requests/${request.id}/cancel`);

  await answerProvider(payment);

  await refundBecomes(customer, request, 'completed');
  expect(await francsMovedBy(request)).toEqual({});
});

test('a refund is hidden from others, and no admin closes their own', async () => {
  const [admin, stranger] = [await newAdmin(), await newCustomer()];
  const request = await paidRequest(admin);
  await admin.post(`/requests/${request.id}/cancel`);
  const { id } = await refundBecomes(admin, request, 'pending');

  const own = await admin.send(`POST /admin/refunds/${id}/complete`, { outgoingReference: '1' });

  expect(own.body.code).toBe('self_review');
  expect((await stranger.send(`GET /requests/${request.id}/refunds`)).status).toBe(404);
});

import {
  eventually,
  newCustomer,
  paidRequest,
  reportPayment,
  saleAt,
  sharedAdmin,
  sql,
  tally,
  unpaidRequest,
} from '@sanaga/testing';

const complaint = { disputeType: 'other', description: 'The name is misspelt' };
const checkBooks = async () => (await sharedAdmin()).get('/admin/books/check');

test('confirming receipt pays the agent 31,250, once', async () => {
  const { customer, agent, request } = await saleAt('shipped');
  const confirm = () => customer.send(`POST /requests/${request.id}/confirm-receipt`);

  const answers = await Promise.all([confirm(), confirm(), confirm()]);

  expect(tally(answers)).toEqual({ 200: 1, invalid_transition: 2 });
  expect(await customer.get(`/requests/${request.id}`)).toMatchObject({
    status: 'delivered',
    paymentStatus: 'released',
    actions: ['rate_agent'],
  });
  await eventually(async () =>
    expect(await agent.get('/agent/credits')).toMatchObject({
      earningsCents: 3_125_000,
      balanceCents: 270_000,
    }),
  );
  expect(await checkBooks()).toEqual({ balanced: true, problems: [] });
});

test('cancelling an assigned request refunds the customer and returns the fee', async () => {
  const { customer, agent, request } = await saleAt('agent_assigned');

  const cancelled = await customer.post(`/requests/${request.id}/cancel`);

  expect(cancelled).toMatchObject({ status: 'cancelled', paymentStatus: 'refunded' });
  await eventually(async () =>
    expect((await agent.get('/agent/credits')).balanceCents).toBe(300_000),
  );
  expect(await agent.list('/agent/assignments?open=true')).toEqual([]);
  expect(await agent.list('/agent/assignments?open=false')).toMatchObject([{ id: request.id }]);
});

test('once work has started, the customer can neither cancel nor confirm', async () => {
  const { customer, request } = await saleAt('processing');

  const answers = await Promise.all(
    ['cancel', 'confirm-receipt'].map((action) =>
      customer.send(`POST /requests/${request.id}/${action}`),
    ),
  );

  expect(tally(answers)).toEqual({ invalid_transition: 2 });
});

test('a payment that crosses a cancellation is refunded, and revives nothing', async () => {
  const customer = await newCustomer();
  const request = await unpaidRequest(customer);
  const payment = await reportPayment(customer, request);
  const admin = await sharedAdmin();

  await Promise.all([
    admin.post(`/admin/payments/${payment.id}/approve`),
    customer.post(`/requests/${request.id}/cancel`),
  ]);

  await eventually(async () => {
    const refunds = await sql('credits', 'SELECT amount_cents FROM refunds WHERE request_id = $1', [
      request.id,
    ]);
    expect(refunds).toEqual([{ amount_cents: '3500000' }]);
  });
  expect((await customer.get(`/requests/${request.id}`)).status).toBe('cancelled');
});

test.each([
  ['agent_assigned', 'cancel'],
  ['shipped', 'confirm-receipt'],
] as const)('a dispute on a request that is %s stops "%s"', async (stage, action) => {
  const { customer, agent, request } = await saleAt(stage);
  const path = `/requests/${request.id}`;

  const dispute = await agent.post(`${path}/disputes`, complaint);

  expect((await customer.send(`POST ${path}/${action}`)).body.code).toBe('request_disputed');
  expect((await customer.send(`POST ${path}/disputes`, complaint)).body.code).toBe(
    'request_disputed',
  );
  expect(await customer.get(path)).toMatchObject({ paymentStatus: 'held', disputes: [dispute] });
});

test('a dispute needs an agent and held money', async () => {
  const customer = await newCustomer();
  const request = await paidRequest(customer);

  const { body } = await customer.send(`POST /requests/${request.id}/disputes`, complaint);

  expect(body.code).toBe('invalid_transition');
});

test('a dispute that races the confirmation has one outcome', async () => {
  const { customer, agent, request } = await saleAt('delivered');

  const [disputed, confirmed] = await Promise.all([
    agent.send(`POST /requests/${request.id}/disputes`, complaint),
    customer.send(`POST /requests/${request.id}/confirm-receipt`),
  ]);

  const { isDisputed, paymentStatus } = await customer.get(`/requests/${request.id}`);
  expect([
    [201, 409, true, 'held'],
    [409, 200, false, 'released'],
  ]).toContainEqual([disputed.status, confirmed.status, isDisputed, paymentStatus]);
});

test('the books check finds money that a request claims to hold and the ledger lacks', async () => {
  const request = await unpaidRequest(await newCustomer());
  const plant = (paymentStatus, age) =>
    sql(
      'requests',
      `WITH request AS (UPDATE document_requests SET payment_status = $2 WHERE id = $1)
       UPDATE bills SET held_cents = CASE $2 WHEN 'held' THEN amount_cents ELSE 0 END,
         updated_at = now() - $3::interval WHERE id = $1`,
      [request.id, paymentStatus, age],
    );

  try {
    await plant('held', '1 minute');
    expect((await checkBooks()).balanced).toBe(true);
    await plant('held', '6 minutes');
    expect(await checkBooks()).toMatchObject({
      balanced: false,
      problems: [{ subject: request.id }],
    });
  } finally {
    await plant('unpaid', '0');
  }
});

import {
  creditFrancsOf,
  eventually,
  newAgent,
  paidCertificates,
  sharedAdmin,
  sql,
  stack,
  withDatabase,
} from '@sanaga/testing';

const isBlocked = (service: string) =>
  eventually(async () => {
    const waiting = await sql(
      service,
      `SELECT FROM pg_stat_activity WHERE usename = current_user AND wait_event_type = 'Lock'`,
    );
    expect(waiting).not.toHaveLength(0);
  });

const claimsOf = ({ id }) =>
  sql(
    'requests',
    'SELECT state FROM claims JOIN document_requests request ON request.id = request_id WHERE order_id = $1',
    [id],
  );

/** The job has three requests, at a fee of 300 XAF each. */
const forEachRequest = (expected: object) => [expected, expected, expected];

/** Starts a claim and stalls its charge on a lock, for as long as `meanwhile` runs. */
async function stallCharge(meanwhile: (order: { id: string }) => Promise<void>) {
  const [agent, { customer, order }] = await Promise.all([
    newAgent(),
    paidCertificates(['Douala', 'Douala', 'Douala'], 'courier'),
  ]);
  const { answer } = await withDatabase('credits', async (database) => {
    await database.query('BEGIN; LOCK TABLE ledger_entries IN EXCLUSIVE MODE');
    const answer = agent.send(`POST /agent/requests/${order.id}/claim`);
    await isBlocked('credits');
    await meanwhile(order);
    return { answer };
  });
  return { customer, agent, order, answer };
}

async function expectNeitherAssignedNorCharged({ customer, agent, order }) {
  await eventually(async () => {
    expect(await claimsOf(order)).toEqual(forEachRequest({ state: 'voided' }));
    expect(await creditFrancsOf(agent)).toBe(3_000);
  });
  expect((await customer.get(`/orders/${order.id}`)).requests).toMatchObject(
    forEachRequest({ status: 'pending' }),
  );

  await agent.post(`/agent/requests/${order.id}/claim`);
  expect(await creditFrancsOf(agent)).toBe(2_100);
  expect(await (await sharedAdmin()).get('/admin/books/check')).toEqual({
    balanced: true,
    problems: [],
  });
}

afterEach(() => Promise.all([stack.start('credits'), stack.start('requests')]));

test('with credits killed in mid-charge, no part of the job is assigned or charged', async () => {
  const claim = await stallCharge(() => stack.kill('credits'));

  expect((await claim.answer).body.code).toBe('service_unavailable');
  await stack.start('credits');
  await expectNeitherAssignedNorCharged(claim);
});

test('with credits killed just after the charge, the whole job is assigned and charged once', async () => {
  const { customer, agent, order, answer } = await withDatabase('requests', async (database) => {
    const claim = await stallCharge(async ({ id }) => {
      await database.query('BEGIN');
      await database.query('SELECT FROM orders WHERE id = $1 FOR UPDATE', [id]);
    });
    // The claim waits for this lock only after it has heard that the charge succeeded.
    await eventually(async () => expect(await creditFrancsOf(claim.agent)).toBe(2_100));
    await isBlocked('requests');
    await stack.kill('credits');
    return claim;
  });

  expect((await answer).status).toBe(200);
  expect((await customer.get(`/orders/${order.id}`)).requests).toMatchObject(
    forEachRequest({ status: 'agent_assigned' }),
  );
  await stack.start('credits');
  expect(await claimsOf(order)).toEqual(forEachRequest({ state: 'confirmed' }));
  expect(await creditFrancsOf(agent)).toBe(2_100);
});

test('with requests killed after the charge, the claims are voided and every fee comes back', async () => {
  const claim = await stallCharge(() => stack.kill('requests'));
  await eventually(async () => expect(await creditFrancsOf(claim.agent)).toBe(2_100));

  await stack.start('requests');

  expect((await claim.answer).body.code).toBe('service_unavailable');
  await expectNeitherAssignedNorCharged(claim);
});

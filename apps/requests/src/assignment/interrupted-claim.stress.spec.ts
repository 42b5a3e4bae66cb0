import {
  creditFrancsOf,
  eventually,
  newAgent,
  newCustomer,
  paidRequest,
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
  sql('requests', 'SELECT state FROM claims WHERE request_id = $1', [id]);

/** Starts a claim and stalls its charge on a lock, for as long as `meanwhile` runs. */
async function stallCharge(meanwhile: (request: { id: string }) => Promise<void>) {
  const customer = await newCustomer();
  const [agent, request] = await Promise.all([newAgent(), paidRequest(customer)]);
  const { answer } = await withDatabase('credits', async (database) => {
    await database.query('BEGIN; LOCK TABLE ledger_entries IN EXCLUSIVE MODE');
    const answer = agent.send(`POST /agent/requests/${request.id}/claim`);
    await isBlocked('credits');
    await meanwhile(request);
    return { answer };
  });
  return { customer, agent, request, answer };
}

async function expectNeitherAssignedNorCharged({ customer, agent, request }) {
  await eventually(async () => {
    expect(await claimsOf(request)).toEqual([{ state: 'voided' }]);
    expect(await creditFrancsOf(agent)).toBe(3_000);
  });
  expect((await customer.get(`/requests/${request.id}`)).status).toBe('pending');

  await agent.post(`/agent/requests/${request.id}/claim`);
  expect(await creditFrancsOf(agent)).toBe(2_700);
  expect(await (await sharedAdmin()).get('/admin/books/check')).toEqual({
    balanced: true,
    problems: [],
  });
}

afterEach(() => Promise.all([stack.start('credits'), stack.start('requests')]));

test('with credits killed in mid-charge, the claim is neither assigned nor charged', async () => {
  const claim = await stallCharge(() => stack.kill('credits'));

  expect((await claim.answer).body.code).toBe('service_unavailable');
  await stack.start('credits');
  await expectNeitherAssignedNorCharged(claim);
});

test('with credits killed just after the charge, the claim is assigned and charged once', async () => {
  const { customer, agent, request, answer } = await withDatabase('requests', async (database) => {
    const claim = await stallCharge(async ({ id }) => {
      await database.query('BEGIN');
      await database.query('SELECT FROM document_requests WHERE id = $1 FOR UPDATE', [id]);
    });
    // The claim waits for this lock only after it has heard that the charge succeeded.
    await eventually(async () => expect(await creditFrancsOf(claim.agent)).toBe(2_700));
    await isBlocked('requests');
    await stack.kill('credits');
    return claim;
  });

  expect((await answer).status).toBe(200);
  expect((await customer.get(`/requests/${request.id}`)).status).toBe('agent_assigned');
  await stack.start('credits');
  expect(await claimsOf(request)).toEqual([{ state: 'confirmed' }]);
  expect(await creditFrancsOf(agent)).toBe(2_700);
});

test('with requests killed after the charge, a job voids the claim and the fee comes back', async () => {
  const claim = await stallCharge(() => stack.kill('requests'));
  await eventually(async () => expect(await creditFrancsOf(claim.agent)).toBe(2_700));

  await stack.start('requests');

  expect((await claim.answer).body.code).toBe('service_unavailable');
  await expectNeitherAssignedNorCharged(claim);
});

import {
  eventually,
  newAdmin,
  newAgent,
  newCustomer,
  paidRequest,
  saleAt,
  sharedAdmin,
  sql,
  unpaidRequest,
  upload,
} from '@sanaga/testing';

const hasCredit = (agent, francs: number) =>
  eventually(async () =>
    expect((await agent.get('/agent/credits')).balanceCents).toBe(francs * 100),
  );

let admin;
beforeAll(async () => {
  admin = await sharedAdmin();
});

const decide = ({ id }, decision: string, body?) =>
  admin.send(`POST /admin/requests/${id}/${decision}`, body);

test('reassigning charges the new agent and returns the old one’s fee', async () => {
  const [{ agent: first, request }, second] = await Promise.all([saleAt('certified'), newAgent()]);

  const { body } = await decide(request, 'assign', { agentId: second.id });

  expect(body.status).toBe('agent_assigned');
  expect((await first.send(`GET /requests/${request.id}`)).status).toBe(404);
  await hasCredit(second, 2_700);
  await hasCredit(first, 3_000);
});

test('a waived fee needs no credit, and an agent at fault does not get theirs back', async () => {
  const [{ agent: first, request }, penniless] = await Promise.all([
    saleAt('processing'),
    newAgent({ creditFrancs: 0 }),
  ]);

  expect((await decide(request, 'assign', { agentId: penniless.id })).body.code).toBe(
    'insufficient_credit',
  );
  expect((await first.get(`/requests/${request.id}`)).status).toBe('processing');
  await decide(request, 'assign', { agentId: penniless.id, waiveFee: true, agentAtFault: true });

  expect(await penniless.list('/agent/assignments')).toMatchObject([{ id: request.id }]);
  const claims = await sql('requests', 'SELECT state FROM claims WHERE agent_id = $1', [first.id]);
  expect(claims).toEqual([{ state: 'forfeited' }]);
  await hasCredit(first, 2_700);
});

test('a suspended agent is assigned nothing', async () => {
  const [customer, agent] = await Promise.all([newCustomer(), newAgent()]);
  await admin.post(`/admin/users/${agent.id}/suspend`);
  await eventually(async () =>
    expect(
      await sql('requests', 'SELECT FROM person_copies WHERE id = $1 AND is_suspended', [agent.id]),
    ).toHaveLength(1),
  );

  const { body } = await decide(await paidRequest(customer), 'assign', { agentId: agent.id });

  expect(body.code).toBe('active_agent_required');
});

test('a type without auto-approval reaches agents only once an admin has screened it', async () => {
  const [customer, agent] = await Promise.all([newCustomer(), newAgent()]);
  const setAutoApproval = (isOn) =>
    sql('requests', 'UPDATE document_types SET auto_approve_enabled = $1', [isOn]);
  await setAutoApproval(false);
  const request = await paidRequest(customer).finally(() => setAutoApproval(true));
  const claim = () => agent.send(`POST /agent/requests/${request.id}/claim`);

  expect((await claim()).status).toBe(404);
  await decide(request, 'screen');
  await setAutoApproval(false);
  await customer
    .send(`PATCH /requests/${request.id}`, { notes: 'Changed after screening' })
    .finally(() => setAutoApproval(true));
  expect((await claim()).status).toBe(404);
  await decide(request, 'screen');

  expect((await claim()).status).toBe(200);
});

test('a confirmed "cannot be obtained" rejects, refunds and returns the fee', async () => {
  const { customer, agent, request } = await saleAt('processing');
  const report = (body) =>
    agent.send(`POST /agent/requests/${request.id}/report-unobtainable`, body);

  expect((await decide(request, 'confirm-unobtainable')).body.code).toBe('invalid_transition');
  expect((await report({ body: 'The stub is lost' })).body.errors).toHaveProperty('fileIds');
  await report({ body: 'The stub is lost', fileIds: [(await upload(agent)).id] });
  await decide(request, 'confirm-unobtainable');

  expect(await customer.get(`/requests/${request.id}`)).toMatchObject({
    status: 'rejected',
    paymentStatus: 'refunded',
    refundedCents: 3_500_000,
  });
  await hasCredit(agent, 3_000);
});

test('the free selector needs a reason, which only admins see, and cannot skip the money', async () => {
  const { customer, request } = await saleAt('agent_assigned');
  const unpaid = await unpaidRequest(customer);
  const reason = 'Seen by the consulate';

  expect((await decide(request, 'status', { status: 'delivered' })).body.errors).toHaveProperty(
    'reason',
  );
  expect((await decide(unpaid, 'status', { status: 'processing', reason })).status).toBe(409);
  const { body } = await decide(request, 'status', { status: 'delivered', reason });

  expect(body).toMatchObject({ paymentStatus: 'held', deadline: { kind: 'release' } });
  expect(body.history.at(-1).adminNotes).toBe(reason);
  expect(JSON.stringify(await customer.get(`/requests/${request.id}`))).not.toContain(reason);
});

test('an admin decides nothing on their own request', async () => {
  const buyer = await newAdmin();
  const request = await paidRequest(buyer);

  const { body } = await buyer.send(`POST /admin/requests/${request.id}/status`, {
    status: 'cancelled',
    reason: 'Mine',
  });

  expect(body.code).toBe('self_review');
});

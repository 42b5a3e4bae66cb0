import {
  advance,
  backOfficeCaughtUp,
  eventually,
  mailAbout,
  newAgent,
  newCustomer,
  paidRequest,
  sharedAdmin,
  sql,
  TEST_PASSWORD,
  upload,
} from '@sanaga/testing';

const CONCERNS = ['unscreened', 'unclaimed', 'overdue', 'unobtainable', 'stranded', 'feeProposed'];
let admin, customer, agent;

beforeAll(async () => {
  [admin, customer, agent] = await Promise.all([sharedAdmin(), newCustomer(), newAgent()]);
});

/** The customer's requests under each concern, once every count is seen to equal its list. */
async function readConcerns() {
  const counts = await admin.get('/admin/concerns');
  const theirs = {};
  for (const concern of CONCERNS) {
    const requests = await admin.list(`/admin/requests?status=${concern}`);
    expect(requests).toHaveLength(counts[concern]);
    const ids = requests.filter((each) => each.customer.id === customer.id).map(({ id }) => id);
    if (ids.length > 0) theirs[concern] = ids;
  }
  return theirs;
}

async function concerns() {
  await backOfficeCaughtUp();
  // Another test's timer may fire between a count and its list.
  return eventually(readConcerns);
}

test('a request is counted and listed under each concern for as long as it lasts', async () => {
  const setAutoApproval = (isOn) =>
    sql(
      'requests',
      `UPDATE document_types SET auto_approve_enabled = $1 WHERE name = 'Birth Certificate'`,
      [isOn],
    );
  await setAutoApproval(false);
  const request = await paidRequest(customer).finally(() => setAutoApproval(true));
  const { id } = request;
  expect(await concerns()).toEqual({ unscreened: [id] });

  await admin.post(`/admin/requests/${id}/screen`);
  expect(await concerns()).toEqual({ unclaimed: [id] });

  const claimed = await advance(agent, request, 'agent_assigned');
  await sql(
    'requests',
    'UPDATE document_requests SET missed_due_date = estimated_completion_date WHERE id = $1',
    [id],
  );
  await advance(agent, claimed, 'processing');
  expect(await concerns()).toEqual({ overdue: [id] });

  const report = { body: 'The stub is lost', fileIds: [(await upload(agent)).id] };
  await agent.post(`/agent/requests/${id}/report-unobtainable`, report);
  await admin.post(`/admin/users/${agent.id}/suspend`);
  expect(await concerns()).toMatchObject({ unobtainable: [id], stranded: [id] });

  await admin.post(`/admin/users/${agent.id}/reinstate`);
  expect(await concerns()).not.toHaveProperty('stranded');

  await admin.post(`/admin/agents/${agent.id}/deactivate`);
  expect(await concerns()).toMatchObject({ stranded: [id] });

  await admin.post(`/admin/requests/${id}/confirm-unobtainable`);
  expect(await concerns()).toEqual({});
});

test('a paused agent is counted and listed until they delete their account', async () => {
  const pausedIds = async () => {
    await backOfficeCaughtUp();
    const listed = await admin.list('/admin/users?group=paused');
    expect(await admin.get('/admin/concerns')).toMatchObject({ pausedAgents: listed.length });
    return listed.map(({ id }) => id);
  };
  const leaver = await newAgent({ creditFrancs: 0 });
  await sql(
    'admin-analytics',
    'INSERT INTO claiming_pauses (id, is_paused, version) VALUES ($1, true, 1)',
    [leaver.id],
  );
  expect(await pausedIds()).toContain(leaver.id);

  await leaver.post('/me/deletion', { currentPassword: TEST_PASSWORD });
  await mailAbout(leaver.email, 'Your account has been deleted');

  expect(await pausedIds()).not.toContain(leaver.id);
});

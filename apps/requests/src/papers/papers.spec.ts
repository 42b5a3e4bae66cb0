import {
  advance,
  newAgent,
  newCustomer,
  saleAt,
  sharedAdmin,
  tally,
  unpaidRequest,
  upload,
} from '@sanaga/testing';

const lettersOf = ({ files }) => files.filter((file) => file.category === 'authorisation_letter');

test('an unpaid request has no receipt, and one without an agent no letter', async () => {
  const customer = await newCustomer();
  const { id } = await unpaidRequest(customer);

  const receipt = await customer.send(`GET /requests/${id}/receipt?language=en`);
  const letter = await customer.send(`GET /requests/${id}/authorisation-letter?language=en`);

  expect([receipt.body.code, letter.body.code]).toEqual(['request_not_paid', 'invalid_transition']);
});

test('papers are the customer’s alone', async () => {
  const { agent, request } = await saleAt('agent_assigned');
  const path = `/requests/${request.id}`;

  for (const user of [agent, await newCustomer()]) {
    const answers = [
      await user.send(`GET ${path}/receipt?language=en`),
      await user.send(`GET ${path}/authorisation-letter?language=en`),
      await user.send(`POST ${path}/authorisation-letter`, { fileId: (await upload(user)).id }),
    ];
    expect(tally(answers)).toEqual({ not_found: 3 });
  }
});

test('a signed letter reaches the agent and replaces the one before, until shipping', async () => {
  const { customer, agent, request } = await saleAt('agent_assigned');
  const attach = ({ id }) =>
    customer.send(`POST /requests/${request.id}/authorisation-letter`, { fileId: id });
  const [first, second] = [await upload(customer), await upload(customer)];

  await attach(first);
  await attach(second);

  expect(lettersOf(await agent.get(`/requests/${request.id}`))).toMatchObject([{ id: second.id }]);
  expect((await agent.send(`GET /request-files/${first.id}/url`)).status).toBe(404);
  expect((await attach(await upload(agent))).body.errors.fileId.code).toBe('unknown_file');
  await advance(agent, request, 'shipped');
  expect((await attach(await upload(customer))).body.code).toBe('invalid_transition');
});

async function saleWithLetter() {
  const { customer, agent, request } = await saleAt('agent_assigned');
  const letter = await upload(customer);
  await customer.post(`/requests/${request.id}/authorisation-letter`, { fileId: letter.id });
  return { customer, agent, request, letter };
}

test('a signed letter lasts while its agent works, and ends with a hand-back', async () => {
  const { customer, agent, request } = await saleWithLetter();
  await advance(agent, request, 'processing');
  expect(lettersOf(await customer.get(`/requests/${request.id}`))).toHaveLength(1);

  await agent.post(`/agent/requests/${request.id}/hand-back`, { reason: 'Too far' });

  expect((await customer.get(`/requests/${request.id}`)).files).toMatchObject([
    { category: 'id_document' },
  ]);
});

test('an agent who takes over does not get the letter that names another', async () => {
  const { customer, request, letter } = await saleWithLetter();
  const next = await newAgent();

  await (await sharedAdmin()).post(`/admin/requests/${request.id}/assign`, { agentId: next.id });

  for (const user of [customer, next]) {
    expect(lettersOf(await user.get(`/requests/${request.id}`))).toEqual([]);
    expect((await user.send(`GET /request-files/${letter.id}/url`)).status).toBe(404);
  }
});

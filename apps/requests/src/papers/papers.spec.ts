import { advance, newCustomer, saleAt, tally, unpaidRequest, upload } from '@sanaga/testing';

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

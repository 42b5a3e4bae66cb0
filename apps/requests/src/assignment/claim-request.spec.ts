import {
  ApiClient,
  creditFrancsOf,
  eventually,
  listenLive,
  newAgent,
  newCustomer,
  paidCertificates,
  paidRequest,
  tally,
  unpaidRequest,
} from '@sanaga/testing';

const claim = (agent: ApiClient, request, headers = {}) =>
  agent.send(`POST /agent/requests/${request.id}/claim`, undefined, headers);
const times = <T>(count: number, make: () => Promise<T>) =>
  Promise.all(Array.from({ length: count }, make));

let customer;
beforeAll(async () => {
  customer = await newCustomer();
});

test('of 50 agents who race for a job, one gets all of it and pays each fee once', async () => {
  const agents = await times(50, () => newAgent({ creditFrancs: 1_000 }));
  const { order } = await paidCertificates(['Douala', 'Douala', 'Douala'], 'courier');

  const answers = await Promise.all(
    agents.map((agent, index) => claim(agent, order.requests[index % 3])),
  );

  expect(tally(answers)).toEqual({ 200: 1, request_not_available: 49 });
  expect(await Promise.all(agents.map(creditFrancsOf))).toEqual(
    answers.map(({ status }) => (status === 200 ? 100 : 1_000)),
  );
  const winner = agents[answers.findIndex(({ status }) => status === 200)];
  expect(await winner.list('/agent/assignments')).toHaveLength(3);
}, 180_000);

test('a job counts once toward capacity, and needs the credit for all its fees', async () => {
  const [{ order }, short, agent] = await Promise.all([
    paidCertificates(['Douala', 'Douala', 'Douala'], 'courier'),
    newAgent({ creditFrancs: 800 }),
    newAgent({ capacity: 2 }),
  ]);

  expect((await claim(short, order)).body.code).toBe('insufficient_credit');
  expect(await creditFrancsOf(short)).toBe(800);
  expect((await claim(agent, order)).status).toBe(200);
  expect((await claim(agent, await paidRequest(customer))).status).toBe(200);
});

test('parallel claims never exceed capacity', async () => {
  const agent = await newAgent({ capacity: 3, creditFrancs: 3_000 });
  const requests = await times(8, () => paidRequest(customer));

  const answers = await Promise.all(requests.map((request) => claim(agent, request)));

  expect(tally(answers)).toEqual({ 200: 3, agent_at_capacity: 5 });
  expect(await agent.list('/agent/assignments')).toHaveLength(3);
  expect(await creditFrancsOf(agent)).toBe(2_100);
});

test('parallel claims never exceed credit, and the refused requests stay available', async () => {
  const agent = await newAgent({ capacity: 10, creditFrancs: 700 });
  const requests = await times(6, () => paidRequest(customer));

  const answers = await Promise.all(requests.map((request) => claim(agent, request)));

  expect(tally(answers)).toEqual({ 200: 2, insufficient_credit: 4 });
  expect(await creditFrancsOf(agent)).toBe(100);
  const refused = requests[answers.findIndex(({ status }) => status !== 200)];
  expect((await claim(await newAgent(), refused)).status).toBe(200);
});

test('an agent without credit does not take a request away from one who has some', async () => {
  const [penniless, funded, request] = await Promise.all([
    newAgent({ creditFrancs: 0 }),
    newAgent(),
    paidRequest(customer),
  ]);

  const [, answer] = await Promise.all([claim(penniless, request), claim(funded, request)]);

  expect(answer.status).toBe(200);
});

test('a claim sent again, with its key or without, costs one fee', async () => {
  const [agent, request] = await Promise.all([newAgent(), paidRequest(customer)]);
  const key = { 'Idempotency-Key': 'one-tap' };

  const racing = await times(5, () => claim(agent, request));
  const [first, again] = [await claim(agent, request, key), await claim(agent, request, key)];

  expect(tally(racing)).toEqual({ 200: 5 });
  expect(first.body).toMatchObject({ status: 'agent_assigned', payoutCents: 3_125_000 });
  expect(again.body).toEqual(first.body);
  expect(await creditFrancsOf(agent)).toBe(2_700);
});

test('an unpaid request and an agent’s own cannot be claimed, and are not offered', async () => {
  const agent = await newAgent();
  const [unpaid, own] = await Promise.all([unpaidRequest(customer), paidRequest(agent)]);

  expect((await claim(agent, unpaid)).status).toBe(404);
  expect((await claim(agent, own)).body.code).toBe('own_request');
  const offered = (await agent.list('/agent/available-requests')).map(({ id }) => id);
  expect(offered.filter((id) => id === unpaid.id || id === own.id)).toEqual([]);
  expect(await creditFrancsOf(agent)).toBe(3_000);
});

test('before claiming, an agent sees the job and the payout but not the person', async () => {
  const agent = await newAgent();
  const request = await paidRequest(customer, { notes: 'Call my aunt' });

  const offers = await agent.list('/agent/available-requests');

  expect(offers.find(({ id }) => id === request.id)).toEqual({
    id: request.id,
    documentType: request.documentType,
    town: 'Douala',
    express: false,
    status: 'pending',
    createdAt: request.createdAt,
    estimatedCompletionDate: request.estimatedCompletionDate,
    parentId: null,
    awaitsPaper: false,
    extras: [],
    jobId: request.jobId,
    clientName: 'Hélène M.',
    payoutCents: 3_125_000,
    feeCents: 30_000,
  });
  expect((await agent.send(`GET /requests/${request.id}`)).status).toBe(404);
  expect((await agent.send(`GET /request-files/${request.files[0].id}/url`)).status).toBe(404);
});

test('a paid request is announced to its customer and to agents, and to nobody else', async () => {
  const [agent, stranger] = await Promise.all([newAgent(), newCustomer()]);
  const [toCustomer, toAgent, toStranger] = await Promise.all(
    [customer, agent, stranger].map((user) => listenLive(user)),
  );

  await paidRequest(customer);

  await eventually(() => {
    expect(toCustomer.topics).toContain('requests');
    expect(toAgent.topics).toContain('available-requests');
  });
  for (const listener of [toCustomer, toAgent, toStranger]) listener.close();
  expect(toStranger.topics.filter((topic) => topic.includes('requests'))).toEqual([]);
});

test('a claim that races a cancellation ends cancelled, with no fee kept', async () => {
  const agent = await newAgent({ capacity: 10 });
  const requests = await times(6, () => paidRequest(customer));

  await Promise.all(
    requests.flatMap((request) => [
      claim(agent, request),
      customer.post(`/requests/${request.id}/cancel`),
    ]),
  );

  for (const { id } of requests) {
    const request = await customer.get(`/requests/${id}`);
    expect(request).toMatchObject({ status: 'cancelled', paymentStatus: 'refunded' });
  }
  await eventually(async () => expect(await creditFrancsOf(agent)).toBe(3_000));
});

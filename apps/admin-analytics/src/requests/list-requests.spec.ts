import { shortId, toCents } from '@sanaga/domain';
import { backOfficeCaughtUp, saleAt, sharedAdmin, unpaidRequest } from '@sanaga/testing';

let admin, customer, agent, claimed, unpaid;

async function found(search, status = '') {
  const query = new URLSearchParams({ search: `${customer.email} ${search}`, status });
  return (await admin.list(`/admin/requests?${query.toString()}`)).map(({ id }) => id);
}

beforeAll(async () => {
  admin = await sharedAdmin();
  ({ customer, agent, request: claimed } = await saleAt('agent_assigned'));
  unpaid = await unpaidRequest(customer);
  await backOfficeCaughtUp();
});

test('a request is listed with its people, its states and its total', async () => {
  expect(await admin.list(`/admin/requests?search=${agent.email}`)).toMatchObject([
    {
      id: claimed.id,
      documentType: { name: 'Birth Certificate' },
      customer: { id: customer.id, name: 'Hélène Mbarga', email: customer.email },
      agent: { id: agent.id, agentCode: expect.stringMatching(/^AG-/) },
      status: 'agent_assigned',
      paymentStatus: 'held',
      totalCents: toCents(35_000),
    },
  ]);
});

test('a search covers the customer, the type in each language, the status and the id', async () => {
  expect(await found('helene birth')).toEqual([unpaid.id, claimed.id]);
  expect(await found('naissance')).toEqual([unpaid.id, claimed.id]);
  expect(await found('Agent Assigned')).toEqual([claimed.id]);
  expect(await found('en attente')).toEqual([unpaid.id]);
  expect(await found(shortId(unpaid.id))).toEqual([unpaid.id]);
  expect(await found('marriage')).toEqual([]);
});

test('a delivered request is found by its status, in each language', async () => {
  const { customer: other, request } = await saleAt('delivered');
  await unpaidRequest(other);
  await backOfficeCaughtUp();

  for (const word of ['Delivered', 'livrée']) {
    const query = new URLSearchParams({ search: `${other.email} ${word}` });
    expect(await admin.list(`/admin/requests?${query.toString()}`)).toMatchObject([
      { id: request.id },
    ]);
  }
});

test('a status narrows the list', async () => {
  expect(await found('', 'pending')).toEqual([unpaid.id]);
  expect(await found('', 'active')).toEqual([claimed.id]);
  expect(await found('', 'delivered')).toEqual([]);
});

import { shortId } from '@sanaga/domain';
import { backOfficeCaughtUp, newAdmin, saleAt } from '@sanaga/testing';

let admin, customer, agent, request, dispute;

const found = (path, search, filters = '') =>
  admin.list(`${path}?search=${encodeURIComponent(search)}&${filters}`);

async function groupsHoldingIt() {
  await backOfficeCaughtUp();
  const groups = ['active', 'pending', 'investigating', 'resolved'];
  const lists = await Promise.all(
    groups.map((group) => found('/admin/disputes', customer.email, `status=${group}`)),
  );
  return groups.filter((_, index) => lists[index].length > 0);
}

beforeAll(async () => {
  [admin, { customer, agent, request }] = await Promise.all([newAdmin(), saleAt('processing')]);
  dispute = await customer.post(`/requests/${request.id}/disputes`, {
    disputeType: 'delay',
    description: 'Three weeks late',
  });
  await backOfficeCaughtUp();
});

test('a dispute is found by its people, its request and its id', async () => {
  const searches = [`HELENE ${agent.email}`, `naissance ${shortId(request.id)}`, dispute.id];
  for (const search of searches) {
    expect(await found('/admin/disputes', search)).toMatchObject([
      {
        id: dispute.id,
        customer: { id: customer.id },
        documentType: { name: 'Birth Certificate' },
      },
    ]);
  }
  expect(await found('/admin/disputes', `marriage ${agent.email}`)).toEqual([]);
});

test('it moves through the groups, and each step is in the audit log', async () => {
  const path = `/admin/disputes/${dispute.id}`;
  expect(await groupsHoldingIt()).toEqual(['active', 'pending']);
  await admin.patch(path, { status: 'investigating', priority: 'urgent' });
  expect(await groupsHoldingIt()).toEqual(['active', 'investigating']);
  await admin.post(`${path}/resolve`, { outcome: 'redo' });
  await admin.patch(path, { status: 'closed' });
  expect(await groupsHoldingIt()).toEqual(['resolved']);

  expect(await admin.get(path)).toMatchObject({ priority: 'urgent', outcome: 'redo' });
  expect(await found('/admin/audit-log', shortId(dispute.id))).toMatchObject([
    { action: 'dispute.triaged', facts: { status: 'closed' } },
    { action: 'dispute.resolved', actor: { id: admin.id, name: 'Test Admin' } },
    { action: 'dispute.triaged', facts: { priority: 'urgent' } },
  ]);
});

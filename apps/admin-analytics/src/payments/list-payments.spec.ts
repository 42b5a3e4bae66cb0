import { toCents } from '@sanaga/domain';
import {
  backOfficeCaughtUp,
  newAgent,
  newCustomer,
  newTransfer,
  reportPayment,
  sharedAdmin,
  unpaidRequest,
} from '@sanaga/testing';

async function listed(list, filters) {
  const admin = await sharedAdmin();
  await backOfficeCaughtUp();
  return admin.list(`/admin/${list}?${new URLSearchParams(filters).toString()}`);
}

test('a short payment moves from pending to approved, with what is owed back', async () => {
  const customer = await newCustomer();
  const request = await unpaidRequest(customer);
  const { id, transactionReference: search } = await reportPayment(customer, request);
  expect(await listed('payments', { search, status: 'pending' })).toMatchObject([
    {
      id,
      requestId: request.id,
      sender: { id: customer.id },
      amountCents: toCents(35_000),
      isAwaited: true,
    },
  ]);

  const approval = { receivedCents: toCents(30_000), adminNotes: 'Fees were taken off' };
  await (await sharedAdmin()).post(`/admin/payments/${id}/approve`, approval);

  expect(await listed('payments', { search, status: 'pending' })).toEqual([]);
  expect(await listed('payments', { search, status: 'approved' })).toMatchObject([
    { id, ...approval, refundCents: toCents(30_000) },
  ]);
});

test('a payment for a cancelled request is no longer awaited', async () => {
  const customer = await newCustomer();
  const request = await unpaidRequest(customer);
  await reportPayment(customer, request);
  await customer.post(`/requests/${request.id}/cancel`);

  expect(await listed('payments', { search: request.id })).toMatchObject([
    { status: 'pending', isAwaited: false },
  ]);
});

test('a deposit is found by agent code, phone or reference, however they are spaced', async () => {
  const agent = await newAgent({ creditFrancs: 0 });
  const { transactionReference: digits, ...transfer } = newTransfer();
  const { id } = await agent.post('/agent/deposits', {
    ...transfer,
    transactionReference: `mp ${digits}`,
    amountCents: toCents(1_000),
  });
  const [{ sender }] = await listed('deposits', { search: agent.email });

  for (const search of [
    sender.agentCode,
    `MP${digits}`,
    `mp ${digits}`,
    `671 23 45 67 ${digits}`,
  ]) {
    expect(await listed('deposits', { search })).toMatchObject([{ id }]);
  }
  expect(await listed('payments', { search: digits })).toEqual([]);
});

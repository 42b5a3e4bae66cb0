import { payoutIdOf, refundIdOf } from '@sanaga/contracts';
import {
  becomes,
  certificatesPaidThrough,
  eventually,
  francsMovedBy,
  paidThrough,
  refundBecomes,
  saleAt,
  sandbox,
  sendThroughMtn,
  setWallet,
  sharedAdmin,
  uniqueWallet,
} from '@sanaga/testing';

test('an outgoing id has the shape that MTN wants, and never changes between releases', () => {
  expect([refundIdOf('p', 'settlement'), payoutIdOf('a', 0)]).toEqual([
    '5cc7dda7-72f7-43c3-8018-905869264dd6',
    'b6f26e46-7946-4682-8b8c-c3a12e0436df',
  ]);
});

async function cancelAfterLostRefund(amount: string) {
  const sale = await paidThrough('mtn_mobile_money');
  const { id } = sale.payment;
  await sendThroughMtn('refund', refundIdOf(id, 'settlement'), { amount, referenceIdToRefund: id });
  await sale.customer.post(`${sale.path}/cancel`);
  return sale;
}

test('an MTN refund whose record was lost is booked, and not sent again', async () => {
  const { customer, request, payment } = await cancelAfterLostRefund('35000');

  await refundBecomes(customer, request, 'completed');

  const sent = await sandbox('/mtn/sent');
  expect(sent.filter((each) => each.referenceIdToRefund === payment.id)).toHaveLength(1);
  expect(await francsMovedBy(request)).toEqual({});
});

test('if the lost refund was smaller, the rest stays owed', async () => {
  const { customer, request, path } = await cancelAfterLostRefund('5000');

  await becomes(customer, `${path}/refunds`, { status: 'pending', amountCents: 3_000_000 });

  expect(await francsMovedBy(request)).toEqual({ cash: -30_000, refunds_owed: 30_000 });
});

test('several lost refunds of one payment all count, however the order now ends', async () => {
  const { customer, order, payment, path } = await certificatesPaidThrough('mtn_mobile_money', [
    'Douala',
    'Douala',
    'Douala',
  ]);
  // The one between them was paid by hand, so MTN does not know its id.
  for (const position of [0, 2]) {
    const refund = { amount: '25000', referenceIdToRefund: payment.id };
    await sendThroughMtn('refund', refundIdOf(payment.id, 'settlement', position), refund);
  }

  await customer.post(`${path}/cancel`);

  await becomes(customer, `${path}/refunds`, { status: 'pending', amountCents: 2_500_000 });
  expect(await francsMovedBy(order)).toEqual({ cash: -25_000, refunds_owed: 25_000 });
});

test('a lost refund stands in for one later refund, and the next is sent', async () => {
  const { customer, order, payment } = await certificatesPaidThrough('mtn_mobile_money', [
    'Douala',
    'Douala',
  ]);
  const lost = { amount: '25000', referenceIdToRefund: payment.id };
  await sendThroughMtn('refund', refundIdOf(payment.id, 'settlement'), lost);

  for (const request of order.requests) {
    await customer.post(`/requests/${request.id}/cancel`);
    await refundBecomes(customer, request, 'completed');
  }

  const sent = await sandbox('/mtn/sent');
  expect(sent.filter((each) => each.referenceIdToRefund === payment.id)).toHaveLength(2);
  expect(await francsMovedBy(order)).toEqual({});
});

test.each([
  ['the same', 3_125_000, 0],
  ['another', 1_000_000, 2_125_000],
])('a lost payout of %s amount is booked as MTN sent it', async (_, sentCents, availableCents) => {
  const { customer, agent, request } = await saleAt('shipped');
  await customer.post(`/requests/${request.id}/confirm-receipt`);
  await becomes(agent, '/agent/earnings', { requestId: request.id });
  const phoneNumber = uniqueWallet();
  await setWallet(agent, { phoneNumber });
  const payee = { partyIdType: 'MSISDN', partyId: `237${phoneNumber}` };
  const amount = String(sentCents / 100);
  await sendThroughMtn('transfer', payoutIdOf(agent.id, 0), { amount, payee });

  const { id } = await agent.post('/agent/payouts', { amountCents: 3_125_000 });
  await (await sharedAdmin()).post(`/admin/payouts/${id}/approve`);

  await becomes(agent, '/agent/payouts', { status: 'paid' });
  const sent = await sandbox('/mtn/sent');
  expect(sent.filter((each) => each.payee?.partyId === payee.partyId)).toHaveLength(1);
  await eventually(async () =>
    expect(await agent.get('/agent/earnings/summary')).toMatchObject({
      availableCents,
      reservedCents: 0,
    }),
  );
});

import { auditLedger } from '@sanaga/contracts';
import {
  advance,
  answerProvider,
  ApiClient,
  becomes,
  callInternal,
  certificatesPaidThrough,
  eventually,
  francsMovedBy,
  newAgent,
  orderCertificates,
  refundBecomes,
  sandbox,
  sql,
  startPayment,
} from '@sanaga/testing';

const IN_CANADA = {
  city: 'Montréal',
  region: 'QC',
  postalCode: 'H2X 1Y4',
  country: 'CA',
  phone: '+15145550123',
};

const isClosed = async (billId: string) =>
  (await sql('credits', 'SELECT closed_at FROM escrows WHERE bill_id = $1', [billId]))[0]
    .closed_at !== null;

afterAll(async () => expect((await callInternal(auditLedger, null)).problems).toEqual([]));

test('each request that ends has its own refund, and the last one closes the escrow', async () => {
  const { customer, order, payment, path } = await certificatesPaidThrough('card', [
    'Douala',
    'Douala',
  ]);
  const [first, second] = order.requests;

  await customer.post(`/requests/${second.id}/cancel`);
  await refundBecomes(customer, second, 'completed');
  expect(await francsMovedBy(order)).toEqual({ cash: -25_000, escrow: 25_000 });
  expect(await isClosed(order.id)).toBe(false);

  await customer.post(`/requests/${first.id}/cancel`);
  await refundBecomes(customer, first, 'completed');
  expect(await customer.list(`${path}/refunds`)).toMatchObject(
    [first, second].map(({ id }) => ({
      reason: 'settlement',
      amountCents: 2_500_000,
      settledRequestIds: [id],
    })),
  );
  const sent = await sandbox('/stripe/sent');
  expect(sent.filter((each) => each.payment_intent === payment.transactionReference)).toHaveLength(
    2,
  );
  expect(await francsMovedBy(order)).toEqual({});
  expect(await isClosed(order.id)).toBe(true);
});

async function withSupplementByLink() {
  const sale = await certificatesPaidThrough('card', ['Douala'], 'courier');
  const { customer, path, address } = sale;
  const { supplements } = await customer.put(`${path}/address`, { ...address, ...IN_CANADA });
  const linked = await customer.post(`/supplements/${supplements[0].id}/payment-link`);
  const payments = `/payment-links/${linked.supplements[0].linkToken}/payments`;
  const byLink = await new ApiClient().post(payments, { method: 'card' });
  await answerProvider(byLink);
  await becomes(customer, path, { heldCents: 4_000_000 });
  return { ...sale, byLink, supplement: supplements[0] };
}

test('a release draws from the order’s escrow and from its supplement’s', async () => {
  const { customer, order, path, supplement } = await withSupplementByLink();
  const agent = await newAgent();
  await advance(agent, order.requests[0], 'shipped');

  await customer.post(`${path}/confirm-receipt`);

  await becomes(agent, '/agent/earnings', { shippingCents: 1_500_000, totalCents: 3_625_000 });
  expect(await francsMovedBy(order)).toEqual({
    cash: -40_000,
    earnings: 36_250,
    platform_share: 3_750,
    credit: -300,
    fees: 300,
  });
  expect([await isClosed(order.id), await isClosed(supplement.id)]).toEqual([true, true]);
});

test('each payer gets their own money back', async () => {
  const { customer, path, payment, byLink } = await withSupplementByLink();

  await customer.post(`${path}/cancel`);

  await eventually(async () => {
    const refunds = await customer.list(`${path}/refunds`);
    expect(refunds.toSorted((a, b) => a.amountCents - b.amountCents)).toMatchObject([
      { status: 'completed', amountCents: 500_000, paymentId: byLink.id, isByLink: true },
      { status: 'completed', amountCents: 3_500_000, paymentId: payment.id, isByLink: false },
    ]);
  });
});

test('a cheaper address is refunded at once, and the order goes on', async () => {
  const { customer, order, path, address } = await withSupplementByLink();

  await customer.put(`${path}/address`, address);

  await becomes(customer, `${path}/refunds`, {
    status: 'completed',
    reason: 'price_reduced',
    amountCents: 500_000,
    settledRequestIds: [],
  });
  expect(await francsMovedBy(order)).toEqual({ cash: -35_000, escrow: 35_000 });
});

test('an order whose price changed before it was paid is paid on a new bill', async () => {
  const { customer, order, path } = await orderCertificates(['Douala', 'Douala'], 'digital');
  await customer.post(`/requests/${order.requests[1].id}/cancel`);

  const payment = await startPayment(customer, order, 'card');
  await answerProvider(payment);

  await becomes(customer, path, { heldCents: 2_500_000 });
  expect(payment).toMatchObject({ requestId: order.id, amountCents: 2_500_000 });
  await eventually(async () =>
    expect([await isClosed(order.id), await isClosed(payment.billId)]).toEqual([true, false]),
  );
});

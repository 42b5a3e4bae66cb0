import { chargebackChanged } from '@sanaga/contracts';
import {
  advance,
  becomes,
  certificatesPaidThrough,
  chargeBack,
  eventually,
  francsMovedBy,
  newAgent,
  recordedEvents,
  refundBecomes,
  sandbox,
  sharedAdmin,
} from '@sanaga/testing';

const refundInDashboard = ({ transactionReference }, amount: number) =>
  sandbox(`/stripe/payments/${transactionReference}/refund`, { amount });

const countedAsPartial = async ({ id }) =>
  (await recordedEvents([chargebackChanged], [id])).map(({ data }) => data.isPartialRefund);

/** Of three scans paid by card, the first is released, the second refunded, and the third open. */
async function partlySettled() {
  const sale = await certificatesPaidThrough('card', ['Douala', 'Yaoundé', 'Yaoundé']);
  const [released, refunded, open] = sale.order.requests;
  const agent = await newAgent();
  await advance(agent, released, 'certified');
  await sale.customer.post(`/requests/${refunded.id}/cancel`);
  await sale.customer.post(`/requests/${released.id}/confirm-receipt`);
  await becomes(agent, '/agent/earnings', { requestId: released.id });
  await refundBecomes(sale.customer, refunded, 'completed');
  return { ...sale, open };
}

/** Cancels a request, has its refund bounce, and so makes a task of it. */
async function taskFor(customer, request) {
  await customer.post(`/requests/${request.id}/cancel`);
  const refund = await refundBecomes(customer, request, 'completed');
  await sandbox(`/stripe/refunds/${refund.outgoingReference}/fail`, {});
  return refund;
}

const SALE = { earnings: 21_250, platform_share: 3_750, credit: -300, fees: 300 };

test('a lost chargeback costs the platform what was released or refunded before', async () => {
  const { customer, order, payment, open } = await partlySettled();

  await chargeBack(payment, 'lost');

  await refundBecomes(customer, open, 'charged_back');
  expect(await francsMovedBy(order)).toEqual({ ...SALE, cash: 25_000, chargeback_losses: -50_000 });

  await chargeBack(payment, 'won');

  await eventually(async () =>
    expect(await francsMovedBy(order)).toEqual({ ...SALE, cash: -25_000 }),
  );
});

test('a refund in the dashboard is whole once the payer has everything back', async () => {
  const { customer, order, payment, open } = await partlySettled();

  await refundInDashboard(payment, 25_000);
  await refundInDashboard(payment, 25_000);

  expect(await countedAsPartial(order)).toEqual([true, false]);
  await refundBecomes(customer, open, 'completed');
  expect(await francsMovedBy(order)).toEqual({ ...SALE, chargeback_losses: -25_000 });
});

test('a task that is done in the dashboard does not end the rest of the order', async () => {
  const { customer, order, payment } = await certificatesPaidThrough('card', ['Douala', 'Douala']);
  const [admin, task] = [await sharedAdmin(), await taskFor(customer, order.requests[1])];
  await admin.post(`/admin/refunds/${task.id}/take`);

  const { id } = await refundInDashboard(payment, 25_000);
  await admin.post(`/admin/refunds/${task.id}/complete`, { outgoingReference: id });

  expect(await countedAsPartial(order)).toEqual([true]);
  expect(await francsMovedBy(order)).toEqual({ cash: -25_000, escrow: 25_000 });
});

test('one refund in the dashboard does not close two tasks of that amount', async () => {
  const { customer, order, payment } = await certificatesPaidThrough('card', ['Douala', 'Douala']);
  const [admin, task] = [await sharedAdmin(), await taskFor(customer, order.requests[1])];
  await taskFor(customer, order.requests[0]);
  await admin.post(`/admin/refunds/${task.id}/take`);

  const { id } = await refundInDashboard(payment, 25_000);
  const closing = await admin.send(`POST /admin/refunds/${task.id}/complete`, {
    outgoingReference: id,
  });

  expect(closing.body.code).toBe('reference_already_used');
  expect(await francsMovedBy(order)).toEqual({ cash: -25_000, refunds_owed: 25_000 });
});

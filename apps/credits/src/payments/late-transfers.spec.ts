import type { ById, Payment } from '@sanaga/contracts';
import {
  eventually,
  francsMovedBy,
  newCustomer,
  newTransfer,
  paidRequest,
  refundBecomes,
  reportPayment,
  sharedAdmin,
  unpaidRequest,
  type TestUser,
} from '@sanaga/testing';

let admin: TestUser;
let customer: TestUser;
beforeAll(async () => {
  [admin, customer] = await Promise.all([sharedAdmin(), newCustomer()]);
});

const report = ({ id }: ById, more = {}) =>
  customer.post<Payment>(`/requests/${id}/payments`, {
    method: 'transfer',
    ...newTransfer(),
    ...more,
  });

test('a transfer sent after the request has ended can be reported, and is refunded', async () => {
  const request = await unpaidRequest(customer);
  const mistyped = await reportPayment(customer, request);
  await customer.post(`/requests/${request.id}/cancel`);
  await admin.post(`/admin/payments/${mistyped.id}/reject`);

  await admin.post(`/admin/payments/${(await report(request)).id}/approve`);

  await refundBecomes(customer, request, 'pending');
  await eventually(async () => {
    expect(await francsMovedBy(request)).toEqual({ cash: -35_000, refunds_owed: 35_000 });
  });
  expect(await customer.get(`/requests/${request.id}`)).toMatchObject({ status: 'cancelled' });
});

test('no provider is asked to collect for a request that has ended', async () => {
  const { id } = await unpaidRequest(customer);
  await customer.post(`/requests/${id}/cancel`);

  const { body } = await customer.send(`POST /requests/${id}/payments`, { method: 'card' });

  expect(body).toMatchObject({ code: 'request_not_payable' });
});

test('a transfer for a request that was paid another way can be reported for a refund', async () => {
  const request = await paidRequest(customer);

  await admin.post(`/admin/payments/${(await report(request, { forRefund: true })).id}/approve`);

  expect(await refundBecomes(customer, request, 'pending')).toMatchObject({
    amountCents: 3_500_000,
    reason: 'second_payment',
  });
});

import type { ById, Discrepancy, ProviderMethod } from '@sanaga/contracts';
import {
  answerProvider,
  becomes,
  eventually,
  francsMovedBy,
  mailAbout,
  newAdmin,
  newCustomer,
  sql,
  startPayment,
  unpaidRequest,
  type TestUser,
} from '@sanaga/testing';

const LIST = '/admin/discrepancies';

let admin: TestUser;
beforeAll(async () => {
  admin = await newAdmin();
});

async function started(method: ProviderMethod, payer?: TestUser) {
  const customer = payer ?? (await newCustomer());
  const request = await unpaidRequest(customer);
  const payment = await startPayment(customer, request, method);
  return { customer, request, payment, payments: `/requests/${request.id}/payments` };
}

/** Brings the next check forward, but plans none where there is none. */
const age = ({ id }: ById, interval: string) =>
  sql(
    'credits',
    `UPDATE checkouts SET created_at = now() - $2::interval, next_check_at = now()
     WHERE id = $1 AND next_check_at IS NOT NULL`,
    [id, interval],
  );

const listed = async ({ id }: ById, status = 'open') =>
  (await admin.list<Discrepancy>(`${LIST}?status=${status}`)).filter(
    ({ payment }) => payment.id === id,
  );

test.each([
  ['orange_money', '31 minutes'],
  ['mtn_mobile_money', '49 hours'],
] as const)(
  'a payment by %s after its expiry is booked without a callback',
  async (method, old) => {
    const { customer, request, payment, payments } = await started(method);
    await age(payment, old);
    await becomes(customer, payments, { failure: 'expired' });

    await answerProvider(payment, { callback: 'never' });

    await eventually(async () => {
      await age(payment, old);
      expect(await francsMovedBy(request)).toEqual({ cash: -35_000, escrow: 35_000 });
    });
    expect(await listed(payment)).toEqual([]);
  },
);

test('a payment in another currency waits for an admin, who is told and closes it once', async () => {
  const { request, payment } = await started('mtn_mobile_money');

  await answerProvider(payment, { currency: 'EUR', callback: 'twice' });

  const open = await listed(payment);
  expect(open).toMatchObject([
    { kind: 'mismatch', currency: 'EUR', payment: { requestId: request.id } },
  ]);
  expect(open[0]?.reference).toMatch(/^\d{12}$/);
  await mailAbout(admin.email, 'A payment needs to be looked into');

  const route = `POST ${LIST}/${open[0]?.id ?? ''}/close`;
  expect((await admin.send(route, { outcome: 'returned' })).status).toBe(200);
  expect((await admin.send(route, { outcome: 'booked' })).body).toMatchObject({
    code: 'already_reviewed',
  });
  expect(await listed(payment)).toEqual([]);
  expect(await listed(payment, 'closed')).toMatchObject([{ outcome: 'returned' }]);
  expect(await francsMovedBy(request)).toEqual({});
});

test('a payment that its provider leaves open reaches an admin, as does a wrong currency after that', async () => {
  const { customer, payment, payments } = await started('mtn_mobile_money', admin);
  await age(payment, '49 hours');
  await becomes(customer, payments, { failure: 'expired' });
  expect(await listed(payment)).toMatchObject([{ kind: 'unconfirmed' }]);

  await answerProvider(payment, { currency: 'EUR' });

  await becomes(customer, payments, { failure: 'mismatch' });
  const open = await listed(payment);
  expect(open).toMatchObject([{ kind: 'mismatch' }]);
  const own = await admin.send(`POST ${LIST}/${open[0]?.id ?? ''}/close`, { outcome: 'booked' });
  expect(own.body).toMatchObject({ code: 'self_review' });
});

import {
  askedPayout,
  becomes,
  eventually,
  francsMovedBy,
  newCustomer,
  paidRequest,
  refundBecomes,
  saleAt,
  sandbox,
  setWallet,
  sharedAdmin,
  sql,
  uniqueWallet,
} from '@sanaga/testing';

/** Leaves it as if on its way to a provider that it never reached. */
const strand = (table: string, since: string, { id }, age: string) =>
  sql(
    'credits',
    `UPDATE ${table} SET status = 'sending', ${since} = now() - $2::interval WHERE id = $1`,
    [id, age],
  );

async function takeOver(table: string, since: string, outgoing) {
  const admin = await sharedAdmin();
  const attempt = async () =>
    (await admin.send(`POST /admin/${table}/${outgoing.id}/take-over`)).body;
  await strand(table, since, outgoing, '23 hours');
  expect((await attempt()).code).toBe('not_stuck_yet');
  await strand(table, since, outgoing, '25 hours');
  expect((await attempt()).status).toBe('pending');
  expect((await attempt()).code).toBe('already_reviewed');
  return admin;
}

test('a refund that a provider has held for a day can be taken over and closed by hand', async () => {
  const customer = await newCustomer();
  const request = await paidRequest(customer);
  await customer.post(`/requests/${request.id}/cancel`);
  const refund = await refundBecomes(customer, request, 'pending');

  await sql('credits', `UPDATE refunds SET method = 'mtn_mobile_money' WHERE id = $1`, [refund.id]);
  const admin = await takeOver('refunds', 'created_at', refund);
  await admin.post(`/admin/refunds/${refund.id}/complete`, { outgoingReference: refund.id });

  expect(await francsMovedBy(request)).toEqual({});
});

async function payoutTo(phoneNumber: string) {
  const { customer, agent, request } = await saleAt('shipped');
  await customer.post(`/requests/${request.id}/confirm-receipt`);
  await becomes(agent, '/agent/earnings', { requestId: request.id });
  const wallet = { mobileProvider: 'mtn_mobile_money', phoneNumber };
  await setWallet(agent, wallet);
  return agent.post('/agent/payouts', { amountCents: 100_000 });
}

test('a payout that is taken over is never handed to the provider again', async () => {
  const payout = await payoutTo(uniqueWallet());

  const admin = await takeOver('payouts', 'sending_since', payout);
  const approve = async (body) =>
    (await admin.send(`POST /admin/payouts/${payout.id}/approve`, body)).body;

  expect((await approve({})).errors.outgoingReference.code).toBe('required');
  expect((await approve({ outgoingReference: payout.id })).status).toBe('paid');
});

test('a payout that the provider may still send cannot be taken over', async () => {
  const [admin, payout] = [await sharedAdmin(), await payoutTo('671239990')];
  await admin.post(`/admin/payouts/${payout.id}/approve`);
  await strand('payouts', 'sending_since', payout, '25 hours');
  // Once it has been sent and the lease given back, the provider has it.
  const sent = `SELECT FROM payouts
    WHERE id = $1 AND send_count = 1 AND next_check_at < now() + interval '10 seconds'`;
  await eventually(async () => expect(await sql('credits', sent, [payout.id])).toHaveLength(1));

  const { body } = await admin.send(`POST /admin/payouts/${payout.id}/take-over`);

  expect(body.code).toBe('still_with_provider');
});

test('nothing is taken over while its provider cannot be asked', async () => {
  const [admin, { payout, path }] = await Promise.all([sharedAdmin(), askedPayout()]);
  await strand('payouts', 'sending_since', payout, '25 hours');
  await sandbox('/faults', { mentions: [payout.id], method: 'GET', lose: 'request' });

  const { body } = await admin.send(`POST ${path}/take-over`);

  expect(body.code).toBe('provider_unreachable');
});

test('nothing is taken over while a job may be sending it', async () => {
  const [admin, { payout, path }] = await Promise.all([sharedAdmin(), askedPayout()]);
  await strand('payouts', 'sending_since', payout, '25 hours');
  const lease = 'UPDATE payouts SET next_check_at = now() + $2::interval WHERE id = $1';
  await sql('credits', lease, [payout.id, '59 seconds']);

  expect((await admin.send(`POST ${path}/take-over`)).body.code).toBe('provider_is_sending');

  await sql('credits', lease, [payout.id, '10 minutes']);
  expect((await admin.post(`${path}/take-over`)).status).toBe('pending');
});

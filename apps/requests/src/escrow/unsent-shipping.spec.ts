import { shortId } from '@sanaga/domain';
import { eventually, mailAbout, newAgent, saleAt, sharedAdmin, sql } from '@sanaga/testing';

async function decideDispute({ customer, request }, resolution: object) {
  const complaint = { disputeType: 'other', description: 'Please look' };
  const { id } = await customer.post(`/requests/${request.id}/disputes`, complaint);
  return (await sharedAdmin()).post(`/admin/disputes/${id}/resolve`, resolution);
}

const setStatus = async ({ request }, status: string) =>
  (await sharedAdmin()).post(`/admin/requests/${request.id}/status`, { status, reason: 'Seen' });

/** In francs, as the request, the ledger and the back office each have it. */
async function expectEnding({ agent, request: { id } }, earned: number, refunded: number) {
  expect(await agent.get(`/requests/${id}`)).toMatchObject({
    paymentStatus: refunded ? 'partially_refunded' : 'released',
    refundedCents: refunded * 100,
    payoutCents: earned * 100,
  });
  await eventually(async () => {
    expect((await agent.get('/agent/credits')).earningsCents).toBe(earned * 100);
    const refunds = 'SELECT amount_cents::integer AS cents FROM refunds WHERE request_id = $1';
    expect(await sql('credits', refunds, [id])).toEqual(
      refunded ? [{ cents: refunded * 100 }] : [],
    );
    const revenue = `SELECT service_cents::integer AS cents FROM requests
      WHERE id = $1 AND payment_status <> 'held'`;
    expect(await sql('admin-analytics', revenue, [id])).toEqual([{ cents: 2_500_000 }]);
  });
}

test('a release before shipment refunds the shipping, and the customer is told', async () => {
  const sale = await saleAt('certified');

  await decideDispute(sale, { outcome: 'release' });

  await expectEnding(sale, 21_250, 10_000);
  const subject = `The shipping of request ${shortId(sale.request.id)} will be refunded`;
  expect((await mailAbout(sale.customer.email, subject)).Text).toContain('10,000');
});

test('a partial refund before shipment is never less than the shipping', async () => {
  const sale = await saleAt('certified');

  await decideDispute(sale, { outcome: 'partial_refund', refundCents: 100_000 });

  await expectEnding(sale, 21_250, 10_000);
});

test('a request that an admin sets to delivered pays for no parcel', async () => {
  const sale = await saleAt('certified');

  expect((await setStatus(sale, 'delivered')).payoutCents).toBe(2_125_000);
  await sale.customer.post(`/requests/${sale.request.id}/confirm-receipt`);

  await expectEnding(sale, 21_250, 10_000);
});

test('a shipment that an admin takes back is not paid for', async () => {
  const sale = await saleAt('shipped');

  await setStatus(sale, 'certified');
  await decideDispute(sale, { outcome: 'release' });

  await expectEnding(sale, 21_250, 10_000);
});

test('a parcel that was sent before a redo is paid for', async () => {
  const sale = await saleAt('shipped');

  await decideDispute(sale, { outcome: 'redo' });
  await decideDispute(sale, { outcome: 'release' });

  await expectEnding(sale, 31_250, 0);
});

test('an agent is not paid for the parcel of the one whom they replaced', async () => {
  const [sale, agent, admin] = await Promise.all([saleAt('shipped'), newAgent(), sharedAdmin()]);
  await decideDispute(sale, { outcome: 'redo' });

  await admin.post(`/admin/requests/${sale.request.id}/assign`, { agentId: agent.id });
  await decideDispute(sale, { outcome: 'release' });

  await expectEnding({ ...sale, agent }, 21_250, 10_000);
});

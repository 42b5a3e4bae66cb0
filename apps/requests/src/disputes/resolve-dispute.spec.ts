import { advance, eventually, saleAt, sharedAdmin, sql, tally, upload } from '@sanaga/testing';

async function disputedAt(stage) {
  const sale = await saleAt(stage);
  const dispute = await sale.customer.post(`/requests/${sale.request.id}/disputes`, {
    disputeType: 'wrong_document',
    description: 'The name is misspelt',
    fileIds: [(await upload(sale.customer)).id],
  });
  const admin = await sharedAdmin();
  const resolve = (body) => admin.send(`POST /admin/disputes/${dispute.id}/resolve`, body);
  return { ...sale, admin, dispute, resolve };
}

test.each([
  ['shipped', 'release', undefined, 'delivered', 'released', 31_250, 0],
  // 25,000 remain: 10,000 of shipping, then 85% of 15,000.
  ['shipped', 'partial_refund', 10_000, 'delivered', 'partially_refunded', 22_750, 10_000],
  // Nothing was shipped, so it is 85% of all 25,000.
  ['certified', 'partial_refund', 10_000, 'delivered', 'partially_refunded', 21_250, 10_000],
  ['delivered', 'full_refund', undefined, 'cancelled', 'refunded', 0, 35_000],
])(
  'on a %s request, %s of %s ends %s and %s',
  async (stage, outcome, francs, status, paymentStatus, earned, refunded) => {
    const { agent, request, resolve } = await disputedAt(stage);

    const { body } = await resolve({ outcome, refundCents: francs && francs * 100 });

    expect(body).toMatchObject({
      status,
      paymentStatus,
      isDisputed: false,
      disputes: [{ outcome, status: 'resolved' }],
    });
    await eventually(async () => {
      const [owed] = await sql(
        'credits',
        'SELECT coalesce(sum(amount_cents), 0)::integer AS cents FROM refunds WHERE request_id = $1',
        [request.id],
      );
      expect(owed.cents).toBe(refunded * 100);
      expect(await agent.get('/agent/credits')).toMatchObject({
        earningsCents: earned * 100,
        balanceCents: 270_000,
      });
    });
  },
);

test('a redo clears the timers and needs a new scan and a new shipment', async () => {
  const { agent, resolve } = await disputedAt('delivered');

  const { body } = await resolve({ outcome: 'redo' });

  expect(body).toMatchObject({
    status: 'processing',
    paymentStatus: 'held',
    deadline: null,
    trackingNumber: null,
  });
  const again = await advance(agent, body, 'delivered');
  expect(again.files.map(({ category }) => category)).toEqual([
    'id_document',
    'superseded_copy',
    'digital_copy',
  ]);
});

test('a dispute is resolved once, for less than the total, and closed only after that', async () => {
  const { admin, agent, dispute, resolve } = await disputedAt('shipped');
  const close = () => admin.send(`PATCH /admin/disputes/${dispute.id}`, { status: 'closed' });

  expect((await agent.send(`GET /request-files/${dispute.evidence[0].id}/url`)).status).toBe(200);
  expect((await close()).status).toBe(409);
  expect(
    (await resolve({ outcome: 'partial_refund', refundCents: 3_500_000 })).body.errors,
  ).toHaveProperty('refundCents');
  const answers = await Promise.all([
    resolve({ outcome: 'release' }),
    resolve({ outcome: 'full_refund' }),
  ]);

  expect(tally(answers)).toEqual({ 200: 1, already_reviewed: 1 });
  expect((await close()).body.disputes[0].status).toBe('closed');
});

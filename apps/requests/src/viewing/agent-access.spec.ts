import { randomUUID } from 'node:crypto';
import { shortId } from '@sanaga/domain';
import { mailAbout, saleAt, sharedAdmin } from '@sanaga/testing';

async function reach({ agent, request: { id, files } }): Promise<number[]> {
  const answers = await Promise.all([
    agent.send(`GET /requests/${id}`),
    agent.send(`GET /requests/${id}/messages`),
    agent.send(`GET /request-files/${files[0].id}/url`),
    agent.send(`POST /requests/${id}/messages`, { body: 'Hello' }),
  ]);
  return answers.map(({ status }) => status);
}

async function decideDispute({ customer, request }, resolution: object) {
  const complaint = { disputeType: 'other', description: 'Please look' };
  const { id } = await customer.post(`/requests/${request.id}/disputes`, complaint);
  await (await sharedAdmin()).post(`/admin/disputes/${id}/resolve`, resolution);
}

const ENDINGS = {
  'is cancelled': ({ customer, request }) => customer.post(`/requests/${request.id}/cancel`),
  'is rejected': async ({ request }) =>
    (await sharedAdmin()).post(`/admin/requests/${request.id}/status`, {
      status: 'rejected',
      reason: 'Forged',
    }),
  'is refunded after a dispute': (sale) => decideDispute(sale, { outcome: 'full_refund' }),
};

test.each(Object.keys(ENDINGS))(
  'an agent at once loses sight of a request that %s',
  async (how) => {
    const sale = await saleAt('agent_assigned');
    expect(await reach(sale)).toEqual([200, 200, 200, 201]);

    await ENDINGS[how](sale);

    expect(await reach(sale)).toEqual([404, 404, 404, 404]);
    expect(await sale.agent.list('/agent/assignments')).toMatchObject([
      { clientName: 'Hélène M.', canOpen: false },
    ]);
  },
);

test('an agent who lost a dispute still learns the decision', async () => {
  const sale = await saleAt('processing');

  await decideDispute(sale, { outcome: 'full_refund', resolutionNotes: 'No work was shown' });

  expect(await sale.agent.list('/agent/assignments')).toMatchObject([
    { resolutionNotes: 'No work was shown' },
  ]);
  await mailAbout(
    sale.agent.email,
    `Request ${shortId(sale.request.id)} is cancelled after its dispute`,
  );
});

test('repeating or resolving an old call does not bring the details back', async () => {
  const sale = await saleAt('agent_assigned');
  const headers = { 'idempotency-key': randomUUID() };
  const path = `POST /agent/requests/${sale.request.id}/progress-notes`;
  const addNote = () => sale.agent.send(path, { body: 'On my way' }, headers);
  expect((await addNote()).status).toBe(200);

  await ENDINGS['is cancelled'](sale);

  expect((await addNote()).status).toBe(404);
  expect(
    await sale.agent.post('/me/idempotency-keys/resolve', { key: headers['idempotency-key'] }),
  ).toEqual({ tookEffect: true, reply: null });
});

import { randomUUID } from 'node:crypto';
import { requestChanged } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';
import {
  figuresMovedBy,
  recordedEvents,
  replayToBackOffice,
  saleAt,
  sharedAdmin,
  sql,
} from '@sanaga/testing';
import fc from 'fast-check';

const UUID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** The same story, about people and a request that the back office has never heard of. */
function retold(events) {
  const ids = new Map();
  const json = JSON.stringify(events).replace(UUID, (id) => {
    if (!ids.has(id)) ids.set(id, randomUUID());
    return ids.get(id);
  });
  return { events: JSON.parse(json), idOf: (old) => ids.get(old) };
}

const shuffled = (seed) => (events) =>
  fc.sample(fc.shuffledSubarray(events, { minLength: events.length }), { seed, numRuns: 1 })[0];

let sale, saleMoves, saleEvents;

beforeAll(async () => {
  saleMoves = await figuresMovedBy(async () => {
    sale = await saleAt('delivered');
    await sale.customer.post(`/requests/${sale.request.id}/confirm-receipt`);
  });
  saleEvents = await recordedEvents(undefined, [sale.customer.id, sale.agent.id, sale.request.id]);
});

test.each([
  ['backwards', (events) => events.toReversed()],
  ['shuffled', shuffled(237)],
])("a sale's events give the same figures and rows %s", async (_name, reorder) => {
  const { events, idOf } = retold(saleEvents);

  expect(await figuresMovedBy(() => replayToBackOffice(reorder(events)))).toEqual(saleMoves);
  expect(saleMoves).toMatchObject({ totalUsers: 2, actualEarningsCents: toCents(4_050) });
  const admin = await sharedAdmin();
  expect(await admin.list(`/admin/requests?search=${idOf(sale.request.id)}`)).toMatchObject([
    { status: 'delivered', paymentStatus: 'released', customer: { name: 'Hélène Mbarga' } },
  ]);
});

test('events that come a second time change nothing', async () => {
  expect(await figuresMovedBy(() => replayToBackOffice(saleEvents))).toEqual({});
});

test('a request is listed before anything is known of its customer', async () => {
  const { events, idOf } = retold(saleEvents);
  await replayToBackOffice(events.filter(({ type }) => type === requestChanged.type));

  const admin = await sharedAdmin();
  const [request] = await admin.list(`/admin/requests?search=${idOf(sale.request.id)}`);
  expect(request.customer).toEqual({
    id: idOf(sale.customer.id),
    name: null,
    email: null,
    agentCode: null,
  });
});

test('a delivery at 23:30 UTC on the last day of a month counts for the next month', async () => {
  const last = retold(saleEvents).events.findLast(({ type }) => type === requestChanged.type);
  last.data.request.deliveredAt = '2001-01-31T23:30:00.000Z';
  await replayToBackOffice([last]);

  const days = await sql(
    'admin-analytics',
    `SELECT day::text, amount::integer FROM daily_totals
     WHERE figure = 'deliveredRequests' AND day BETWEEN '2001-01-01' AND '2001-12-31'`,
  );
  expect(days).toEqual([{ day: '2001-02-01', amount: 1 }]);
});

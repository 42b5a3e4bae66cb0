import { DAY_MS, HOUR_MS, referenceOf } from '@sanaga/domain';
import { Dice } from '../dice.js';
import { standIn } from '../stories/person.js';
import { LYON, STAND_IN_TOWN } from '../stories/places.js';
import { Copier } from './copier.js';
import { place, type Recording } from './recording.js';
import { Snapshot } from './snapshot.js';

const ids = new Dice('ids');
const [id, typeId] = [ids.uuid(), ids.uuid()];
const actor = { ...standIn(1, LYON), id: ids.uuid() };
const customer = { ...actor, id: ids.uuid(), firstName: 'Inès' };
const startMs = Date.parse('2030-06-10T09:00:00Z');

/** The copier has never heard of this table. */
const table = {
  name: 'shop.things',
  columns: [],
  primaryKey: [],
  uniqueTexts: ['reference', 'state'],
};
const snapshot = new Snapshot(
  new Map([
    [
      table,
      [
        {
          id,
          type_id: typeId,
          owner_id: actor.id,
          reference: '7K3M-92QD',
          state: 'open',
          search_text: `7k3m-92qd ${actor.firstName} ${STAND_IN_TOWN}`.toLowerCase(),
          created_at: '2030-06-10T09:00:00+00:00',
          facts: { cause: `release:${id}`, due: '2030-06-24', born: '1990-03-01' },
        },
      ],
    ],
  ]),
);
const recording: Recording = {
  cast: { customer: actor },
  startMs,
  shownAfterMs: [],
  pauses: [
    { fromMs: HOUR_MS, untilMs: 5 * HOUR_MS, snapshot },
    { fromMs: DAY_MS, untilMs: Infinity, snapshot },
  ],
};

function copies(seed: string, count: number) {
  const copier = new Copier(new Dice(seed), new Set([typeId]));
  const placement = { recording, snapshot, startMs: startMs - 400 * DAY_MS };
  return Array.from({ length: count }, () =>
    JSON.parse(copier.copy(placement, { customer }, 'Yaoundé').get(table.name) ?? ''),
  );
}

test('a copy has its own ids, codes, people and times, wherever they occur', () => {
  const [copy] = copies('a', 1);
  expect(copy).toEqual({
    id: expect.not.stringContaining(id),
    type_id: typeId,
    owner_id: customer.id,
    reference: expect.stringMatching(/^(?!7K3M-92QD)\w{4}-\w{4}$/),
    state: 'open',
    search_text: `${copy.reference.toLowerCase()} ines yaounde`,
    created_at: '2029-05-06T09:00:00.000Z',
    facts: { cause: `release:${copy.id}`, due: '2029-05-20', born: '1990-03-01' },
  });
});

test('a copy of an order has the id of its first request, and is found by its own reference', () => {
  const spelt = (orderId: string) => {
    const reference = referenceOf(orderId).toLowerCase();
    return `${reference} ${reference.replace('-', '')}`;
  };
  const [orders, requests] = ['requests.orders', 'requests.document_requests'];
  const request = { id, search_text: spelt(id), request_ids: [id], payers: [{ billId: id }] };
  const ofOrder = new Snapshot(
    new Map([
      [{ ...table, name: orders }, [{ id }]],
      [{ ...table, name: requests }, [request]],
    ]),
  );

  const copy = new Copier(ids, new Set()).copy({ recording, snapshot: ofOrder, startMs }, {});

  const { id: copyId } = JSON.parse(copy.get(orders) ?? '');
  expect(copyId).not.toBe(id);
  expect(JSON.parse(copy.get(requests) ?? '')).toEqual({
    id: copyId,
    search_text: spelt(copyId),
    request_ids: [copyId],
    payers: [{ billId: copyId }],
  });
});

test('a seed always gives the same copies, and no two share an id or a code', () => {
  expect(copies('a', 3)).toEqual(copies('a', 3));
  const all = [...copies('a', 1_000), ...copies('b', 1_000)];
  expect(new Set(all.flatMap((copy) => [copy.id, copy.reference])).size).toBe(4_000);
});

test.each([
  [0, 1],
  [3, 3],
  [20, 5],
  [900, 900],
])('a story wished to be %i hours old stands in a pause at %i', (wished, hours) => {
  expect(place(recording, -wished * HOUR_MS, 0).startMs).toBe(-hours * HOUR_MS);
});

import { randomUUID } from 'node:crypto';
import { differences } from './differences.js';

const [stored, otherStored] = [randomUUID(), randomUUID()];
const backup = {
  stoppedAt: '2026-03-01T10:00:00.000Z',
  holdsId: (id) => id === stored || id === otherStored,
};
const at = (time) => `2026-03-01T${time}:00.000Z`;
const entry = (time, cents) => ({ createdAt: at(time), cents });

test.each([
  ['a new field', { a: 1 }, { a: 1, b: 2 }],
  ['a new action', { actions: ['pay'] }, { actions: ['edit', 'pay'] }],
  ['another id for what an event made', randomUUID(), randomUUID()],
  ['another moment for what an event did', at('10:01'), at('10:03')],
  [
    'another order for what events added',
    [entry('10:02', 1), entry('10:01', 2), entry('09:00', 3)],
    [entry('10:02', 2), entry('10:01', 1), entry('09:00', 3)],
  ],
  [
    'another position for what an event added',
    [{ ...entry('10:01', 1), position: 8 }],
    [{ ...entry('10:01', 1), position: 9 }],
  ],
])('%s is allowed', (_what, released, now) => {
  expect(differences(released, now, backup)).toEqual([]);
});

test.each([
  ['a changed figure', { a: { cents: 1 } }, { a: { cents: 2 } }],
  ['a lost field', { a: null }, {}],
  ['a lost action', { actions: ['pay'] }, { actions: ['edit'] }],
  ['a doubled item', [entry('10:01', 1)], [entry('10:01', 1), entry('10:01', 1)]],
  ['another amount for what an event added', [entry('10:01', 1)], [entry('10:01', 2)]],
  ['a replaced id', stored, randomUUID()],
  ['a swapped id', stored, otherStored],
  ['a stored moment that moved', at('09:58'), at('09:59')],
  ['a deadline that moved', at('12:00'), at('13:00')],
  ['another order for stored items', [1, 2], [2, 1]],
])('%s is a difference', (_what, released, now) => {
  expect(differences(released, now, backup)).not.toEqual([]);
});

import { overdueBefore } from './overdue.js';

const at = (time: string) => new Date(`2026-03-01T${time}Z`);

test.each([
  ['an empty stream will deliver nothing that is already published', undefined, '12:00'],
  ['a stream will deliver nothing older than its oldest event', at('11:58'), '11:58'],
  ['a stream that may have lost its newest events gets a quarter of an hour', at('01:00'), '11:45'],
])('%s', (_rule, oldestInStream, expected) => {
  expect(overdueBefore(at('12:00'), oldestInStream)).toEqual(at(expected));
});

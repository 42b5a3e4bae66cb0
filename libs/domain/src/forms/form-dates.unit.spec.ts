import { dateIssue } from './form-dates.js';

const death = { name: 'died', isPast: true, notBefore: 'born' };

test.each([
  [undefined, '2085-03-01', 'date_in_future'],
  [undefined, '2026-06-16', 'date_in_future'],
  [undefined, '2027', 'date_in_future'],
  [undefined, '2026-06-15', undefined],
  [undefined, '2026', undefined],
  ['1990-03-01', '1990-02-28', 'before_other_date'],
  ['1990', '1989-12-31', 'before_other_date'],
  ['1990-03-01', '1990-03-01', undefined],
  ['1990-03-01', '1990', undefined],
  ['1990', '1990-01-01', undefined],
])('on 15 June 2026, a birth in %s and a death in %s give %s', (born, died, code) => {
  expect(dateIssue(death, { born, died }, '2026-06-15')?.code).toBe(code);
});

test('a date with no rule may be in the future', () => {
  expect(dateIssue({ name: 'trip' }, { trip: '2085-03-01' }, '2026-06-15')).toBeUndefined();
});

test.each([
  [2085, 'date_in_future'],
  [2027, 'date_in_future'],
  ['20150', 'date_in_future'],
  [2026, undefined],
])('in 2026, a diploma of the year %p gives %s', (year, code) => {
  expect(dateIssue({ name: 'year', isPast: true }, { year }, '2026-06-15')?.code).toBe(code);
});

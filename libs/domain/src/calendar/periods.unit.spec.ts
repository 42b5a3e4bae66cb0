import { mainTownOf } from '../locale/main-towns.js';
import { periodEnding, splitRange } from './periods.js';

test('a range splits into whole months and the parts around them, in a leap year too', () => {
  const months = splitRange(periodEnding('2028-03-30', '90d'), 'month');

  expect(months.map((month) => [month.from, month.to])).toEqual([
    ['2028-01-01', '2028-01-31'],
    ['2028-02-01', '2028-02-29'],
    ['2028-03-01', '2028-03-30'],
  ]);
});

test.each([
  ['YAOUNDE III', 'Yaoundé'],
  ['abong mbang', 'Abong-Mbang'],
  ['Garoua, North', 'Garoua'],
  ['Bamendjou', undefined],
])('"%s" counts as %s', (typed, town) => {
  expect(mainTownOf(typed)).toBe(town);
});

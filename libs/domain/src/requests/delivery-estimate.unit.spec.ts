import { isDeadlineAtRisk, isTownCovered } from './delivery-estimate.js';

test.each([
  ['2026-03-10', true],
  ['2026-03-23', true],
  ['2026-03-24', false],
])('a deadline needs three days to spare: %s is at risk: %s', (neededBy, isAtRisk) => {
  expect(isDeadlineAtRisk(neededBy, '2026-03-21')).toBe(isAtRisk);
});

test.each([
  [' YAOUNDÉ ', true],
  ['Yaoundé III', true],
  ['Douala-Bonabéri', true],
  ['Ngaoundere', true],
  ['Garoua', false],
  ['Baloum', false],
])('a town is matched by whole words, without case or accents: %s is %s', (town, isCovered) => {
  expect(isTownCovered(town, ['Yaounde', 'Douala', 'Ngaoundéré', 'Loum'])).toBe(isCovered);
});

import { estimateDelivery, isDeadlineAtRisk, isTownCovered } from './delivery-estimate.js';

const lateEvening = new Date('2026-03-01T23:30:00Z');
const delays = { processingDays: 14, transitDays: 5 };

test('an estimate counts from the day that it is in Cameroon', () => {
  expect(estimateDelivery(lateEvening, delays)).toEqual({
    scanDate: '2026-03-16',
    arrivalDate: '2026-03-21',
  });
});

test.each([
  ['2026-03-10', true],
  ['2026-03-23', true],
  ['2026-03-24', false],
])('a deadline needs three days to spare: %s is at risk: %s', (neededBy, isAtRisk) => {
  expect(isDeadlineAtRisk(neededBy, lateEvening, delays)).toBe(isAtRisk);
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

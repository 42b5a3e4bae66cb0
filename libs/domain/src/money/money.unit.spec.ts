import { formatEuros, formatFrancs, parseFrancs } from './money.js';

test.each([
  '25000',
  '25 000',
  '25,000',
  '25.000',
  '25 000 FCFA',
  '25\u00a0000',
  '25\u202f000\u00a0F CFA',
])('"%s" is 25,000 francs', (typed) => {
  expect(parseFrancs(typed)).toBe(25_000);
});

test.each(['25,5', '25.50', '1,000.500', '0,500', '-5', '', 'FCFA', '1e3'])(
  '"%s" is not an amount',
  (typed) => {
    expect(parseFrancs(typed)).toBeUndefined();
  },
);

test('amounts show in whole francs, with euros at the fixed rate', () => {
  expect(formatFrancs(2_500_000, 'en')).toBe('25,000\u00a0XAF');
  expect(formatFrancs(2_500_000, 'fr', 'CFA')).toBe('25\u202f000\u00a0CFA');
  expect(formatEuros(2_500_000, 'en')).toBe('€38.11');
});

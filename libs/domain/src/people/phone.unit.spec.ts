import { normalizeCameroonPhone, normalizePhone } from './phone.js';

test.each([
  '6 71 23 45 67',
  '00237671234567',
  '+237 671-234-567',
  '237671234567',
  '(+237) 671.23.45.67',
  '\u202a+237\u00a0671234567\u202c',
])('"%s" is +237671234567', (typed) => {
  expect(normalizePhone(typed)).toBe('+237671234567');
  expect(normalizeCameroonPhone(typed)).toBe('+237671234567');
});

test('a number without a prefix belongs to the given country', () => {
  expect(normalizePhone('06 12 34 56 78', 'FR')).toBe('+33612345678');
  expect(normalizePhone('00237671234567', 'US')).toBe('+237671234567');
});

test.each(['', '123', 'call me', '+33612345678'])('"%s" is no mobile-money number', (typed) => {
  expect(normalizeCameroonPhone(typed)).toBeUndefined();
});

test.each(['\u200e', '\u200b', '\ufe0d'])('the invisible %j changes no number', (mark) => {
  expect(normalizePhone(`${mark}+237 671${mark}234567${mark}`)).toBe('+237671234567');
});

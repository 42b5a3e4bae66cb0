import fc from 'fast-check';
import { keyIssues, keyOf } from './keys.js';

test.each([
  ['Décès', 'deces'],
  ['  Mother’s   name? ', 'mothers_name'],
  ['Bulletin n° 3 (B3)', 'bulletin_n_3_b3'],
  ['Ŋgɔ', 'ŋgɔ'],
  ['__proto__', 'proto'],
  ['a.b', 'ab'],
  ['???', ''],
])('the key of %j is %j', (label, key) => {
  expect(keyOf(label)).toBe(key);
});

test('a key is its own key, so it survives every later save', () => {
  const label = fc.string({ unit: fc.constantFrom(...Array.from('aÉœŊ3 _-.’ﬁ')), size: 'large' });
  fc.assert(
    fc.property(label, (text) => keyOf(keyOf(text)) === keyOf(text)),
    { seed: 237 },
  );
});

test('the later of two labels that fold alike is blamed', () => {
  const keys = ['Décès', 'Naissance', 'deces!', '…'].map(keyOf);

  expect(keyIssues(keys, (index) => `options.${index}`)).toEqual({
    'options.2': { code: 'same_as_another' },
    'options.3': { code: 'only_symbols' },
  });
});

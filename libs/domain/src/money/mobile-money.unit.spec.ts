import { canonicalReference, isPlainReference } from './mobile-money.js';

test.each([
  ['17848350682.', '17848350682'],
  ['PP260731.1319.B45805,', 'PP260731.1319.B45805'],
  [' pp260731. 1319.b45805 ', 'PP260731.1319.B45805'],
  [': « 178 483\u00a050682 »…', '17848350682'],
  ['(#17848350682).', '17848350682'],
  ['<17848350682>', '17848350682'],
  ['\u200e1784\u200b835\ufe0d0682.\u200e', '17848350682'],
  ['１７８４８３５０６８２。', '17848350682'],
  ['7.', '7'],
  ['...', ''],
])('the reference %j is compared as %j', (typed, canonical) => {
  expect(canonicalReference(typed)).toBe(canonical);
  expect(canonicalReference(canonical)).toBe(canonical);
});

test('punctuation inside a reference tells it from another', () => {
  expect(canonicalReference('PP2607.311319')).not.toBe(canonicalReference('PP260731.1319'));
});

test('a letter of another alphabet is not plain, even at the edge', () => {
  expect(isPlainReference('“PP260731.1319.B45805”')).toBe(true);
  expect(isPlainReference('\u0420P260731.1319.B45805')).toBe(false);
});

import { normalizeEmail } from './email.js';

test.each(['Awa@Example.com ', '\u200e awa@example.com', 'a\u200bwa@example.com\ufe0d'])(
  '%j is awa@example.com',
  (typed) => {
    expect(normalizeEmail(typed)).toBe('awa@example.com');
  },
);

test.each(['a@b\u00fccher.example', 'a@BU\u0308CHER.example', 'a@xn--bcher-kva.example'])(
  'the international domain of %j has one spelling',
  (typed) => {
    expect(normalizeEmail(typed)).toBe('a@xn--bcher-kva.example');
  },
);

test.each(['a@bücher.example/x', 'a@bücher.example:25', 'a@bü cher.example', 'awa'])(
  '%j is not turned into a valid address',
  (typed) => {
    expect(normalizeEmail(typed)).toBe(typed);
  },
);

import { mask } from './mask.js';

test.each([
  ['550 <hélène.o+x@mail.example.test>: unknown', '550 <[email]>: unknown'],
  ['The number +237671234567 is not valid', 'The number [phone] is not valid'],
  ['No answer from smtps://app:secret@mail:465', 'No answer from smtps://[credentials]@mail:465'],
  ['at https://example.test/reset?token=abc failed', 'at https://example.test/reset failed'],
])('%s is masked', (text, masked) => expect(mask(text)).toBe(masked));

test('a stack trace stays readable', () => {
  const frame = 'at run (file:///app/node_modules/@nestjs/core/router.js:12:7)';

  expect(mask(frame)).toBe(frame);
});

import { differingKeys, unusedKeys, wordsOf } from './text-checks.js';

const english = {
  hello: 'Hello, {{name}}',
  files_one: '{{count}} file',
  files_other: '{{count}} files',
  status: { paid: 'Paid', lost: 'Lost' },
};

test.each([
  ['a missing key', { status: { paid: 'Bezahlt' } }, ['status.lost']],
  ['a key that English lacks', { bye: 'Tschüss' }, ['bye']],
  ['a renamed placeholder', { hello: 'Hallo, {{Name}}' }, ['hello']],
  ['a dropped placeholder', { files_one: 'Eine Datei' }, ['files_one']],
  ['other wording', { hello: '{{name}}, hallo' }, []],
])('a translation with %s differs by just that', (_, change, keys) => {
  expect(differingKeys(english, { ...english, ...change })).toEqual(keys);
});

test.each([
  ['', ['hello', 'files', 'status.paid', 'status.lost']],
  ["t('hello'); t('files', { count }); t('status.paid')", ['status.lost']],
  ["type Status = 'paid'; t(`status.${status}`)", ['hello', 'files', 'status.lost']],
  ["t.keysOf('status')", ['hello', 'files']],
])('the code "%s" leaves %j unused', (code, keys) => {
  expect(unusedKeys(english, code, wordsOf(code))).toEqual(keys);
});

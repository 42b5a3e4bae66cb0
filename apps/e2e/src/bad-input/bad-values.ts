import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import type { Place } from './inputs.js';
import type { Schema } from './operations.js';

/** JSON that `JSON.stringify` cannot write. */
export class RawJson {
  constructor(readonly text: string) {}
}

export type Change = (valid: unknown) => unknown;

const oneOf = (...values: unknown[]): fc.Arbitrary<Change> =>
  fc
    .constantFrom(...values)
    .map((value) => (typeof value === 'function' ? (value as Change) : () => value));

const raw = (...texts: string[]) => texts.map((text) => new RawJson(text));
const nested = (depth: number) => `${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`;
const followedBy = (suffix: string) => (valid: unknown) => `${String(valid)}${suffix}`;
const inCapitals = (valid: unknown) => String(valid).toUpperCase();

/** No flag, choice or id can be one of these. */
export const WRONG_TYPES = oneOf(7, 'seven', [], {}, [[]], [null], { length: 1 }, { toString: 1 });

const MALFORMED = fc.oneof(
  WRONG_TYPES,
  oneOf(undefined, null, '', ' ', true, (valid: unknown) => [valid, valid]),
  oneOf('\0', 'a\0b', '\ud83d', 'a\udc00', { '\0': 1 }, 'x'.repeat(100_000)),
  oneOf(-1, 0.5, 2 ** 31, 2 ** 53, ...raw('9223372036854775808', '1e308', '1e999', '-0')),
  oneOf(
    ...raw(nested(7), nested(5_000), '{"__proto__":{"isAdmin":true}}'),
    ...raw('{"constructor":{"prototype":1}}', '{"constructor":null,"then":1,"toJSON":1}'),
  ),
);

/** Each means something to SQL, a pattern, a template, a header, a spreadsheet or a lookup. */
const SYNTAX = [
  ...["'", '"', '\\', '%_\\', '$1 :id :...ids', '(a[*', '$&', '{a,b}', '{{name}}', '<b>', '=1+1'],
  ...['a\r\nb: c', 'a\u0001\u001b\u007f', '\u200b', '\u202e', '\u0301', '\uffff', '-', '0', '.'],
  ...['__proto__', 'constructor', 'toString', 'null'],
];
/** Each takes more room once it is encoded, normalised or put in another case. */
const GROWING = ['x', '9', '𝒜', '😀', 'ﷺ', 'İ', 'ß', 'e\ufe0f', '\u0001'];

const texts = ({ maxLength = 200 }: Schema) =>
  fc.oneof(
    oneOf(...SYNTAX, ...SYNTAX.map(followedBy)),
    oneOf(...GROWING.map((letter) => letter.repeat(Math.min(maxLength, 10_000)))),
    fc.string({ unit: 'binary', minLength: 1 }).map((text) => () => text),
  );

const NO_ID = '00000000-0000-0000-0000-000000000000';
const position = (time: string, id = NO_ID) => Buffer.from(`${time} ${id}`).toString('base64url');

/** In each of the forms that lists give out, and pointing nowhere. */
const CURSORS = oneOf(
  ...['0', '9'.repeat(13), '9'.repeat(20), '-1', 'NaN'].map((time) => position(time)),
  ...[position('1', 'x'), position('1', '\0'), `0_${NO_ID}`, `${'9'.repeat(15)}_${NO_ID}`],
  ...['0', '9'.repeat(9), String(2 ** 31), '9'.repeat(15), '9'.repeat(20)],
);

const BY_FORMAT: Partial<Record<string, fc.Arbitrary<Change>>> = {
  uuid: oneOf(NO_ID, () => randomUUID(), inCapitals, inCapitals, followedBy('\n')),
  date: oneOf(
    ...['1000-01-01', '2999-12-31', '1969-12-31', '2024-02-29', '2026-02-29', '2026-13-01'],
    ...['0000-00-00', '9999-12-31', '+275760-09-13', 'infinity', '2026-01-15T00:00:00Z'],
  ),
  email: oneOf(
    ...["o'a+%_", 'é'.repeat(32), 'a'.repeat(64), 'İ', '"a b"', 'a,b', '{|}'].map(
      (name) => `${name}@example.test`,
    ),
    'a@éxample.test',
    inCapitals,
  ),
  int64: oneOf(0, 100, 150, 2_147_483_700, 1e10, 1e10 + 100),
};

const copies = (length: number) => (valid: unknown) =>
  Array.from({ length }, () => (valid as unknown[])[0]);

/** Values at the edge of what the schema allows: most pass the gateway and meet the use case. */
function borderline({ keys, schema }: Place): fc.Arbitrary<Change> {
  const { type, format = '', minimum = 0, maximum = 0 } = schema;
  if (keys.at(-1) === 'cursor') return CURSORS;
  if (schema.enum) return oneOf(...schema.enum, 'constructor', inCapitals);
  if (schema.items) return oneOf([], copies(2), copies(5), copies(100), copies(101));
  if (type === 'boolean') return oneOf(true, false);
  if (type === 'integer' && !format) return oneOf(minimum, maximum, minimum - 1, maximum + 1);
  if (type !== 'object') return BY_FORMAT[format] ?? texts(schema);
  const strangers = ['__proto__', 'constructor', 'toString', 'id', ''];
  return oneOf(
    {},
    ...strangers.map((key) => (valid: unknown) => ({ ...(valid as object), [key]: { id: 1 } })),
  );
}

export const changesFor = (place: Place): fc.Arbitrary<Change>[] => [MALFORMED, borderline(place)];

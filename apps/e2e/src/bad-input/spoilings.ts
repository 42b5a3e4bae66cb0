import { inspect } from 'node:util';
import fc from 'fast-check';
import { BAD_FORMS, BAD_HEADERS } from './bad-envelopes.js';
import { changesFor, WRONG_TYPES, type Change } from './bad-values.js';
import type { Call } from './call.js';
import { changedAt, placesIn, type Place } from './inputs.js';

/** Spoils one part of a valid call, and says how. */
export type Spoiling = (valid: Call) => { call: Call; how: string };

const brief = (value: unknown) =>
  inspect(value, { maxStringLength: 80, maxArrayLength: 2, depth: 1, breakLength: Infinity });

const inField =
  ({ keys }: Place, change: Change): Spoiling =>
  (valid) => {
    let value: unknown;
    const remembered: Change = (old) => (value = change(old));
    const input = changedAt(keys, valid.operation.input, valid.input, remembered) as Call['input'];
    return { call: { ...valid, input }, how: `${keys.join('.')} = ${brief(value)}` };
  };

const inHeaders = BAD_HEADERS.map<Spoiling>((headers) => (valid) => ({
  call: { ...valid, headers: { ...valid.headers, ...headers } },
  how: brief(headers),
}));

const inForm = BAD_FORMS.map((changes) =>
  changes.map<Spoiling>((change) => (valid) => {
    const form = valid.form && change(valid.form);
    return { call: { ...valid, form }, how: brief(form) };
  }),
);

/** For each field, a malformed value and a borderline one; then headers and forms. In any order. */
export function spoilingsOf(valid: Call, onlyField?: string): fc.Arbitrary<Spoiling[]> {
  const places = placesIn(valid.operation.input, valid.input).filter(
    ({ keys }) => keys.length > 1 || keys[0] === 'body',
  );
  const only = places.find(({ keys }) => keys.at(-1) === onlyField);
  if (only) return WRONG_TYPES.map((change) => [inField(only, change)]);

  const inFields = places.flatMap((place) =>
    changesFor(place).map((changes) => changes.map((change) => inField(place, change))),
  );
  return fc
    .tuple(...inFields, inHeaders, ...(valid.form ? inForm : []))
    .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
}

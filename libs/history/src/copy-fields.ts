import type { EntityMetadata } from 'typeorm';

type Format = (value: unknown) => string;

const NULL = '\\N';
const SPECIAL = /[\\\t\n\r]/g;
const DAY_MS = 86_400_000;
const TWO_DIGITS = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, '0'));

/** A backslash makes `COPY` take the next character as it is, even a tab or a line break. */
const escaped = (text: string): string =>
  text.search(SPECIAL) < 0 ? text : text.replace(SPECIAL, '\\$&');

const quoted = (item: string): string => `"${item.replace(/["\\]/g, '\\$&')}"`;

/** Bounded by the days of a history. `toISOString` is slow, and a request has dozens of instants. */
const dates = new Map<number, string>();

function instantText(instant: Date): string {
  const day = Math.floor(instant.getTime() / DAY_MS);
  let date = dates.get(day);
  if (!date) dates.set(day, (date = instant.toISOString().slice(0, 10)));
  const ms = instant.getTime() - day * DAY_MS;
  const sixtieths = (unitMs: number) => TWO_DIGITS[Math.floor(ms / unitMs) % 60] ?? '';
  const fraction = String(ms % 1_000).padStart(3, '0');
  return `${date} ${sixtieths(3_600_000)}:${sixtieths(60_000)}:${sixtieths(1_000)}.${fraction}+00`;
}

const orNull =
  (format: (value: never) => string): Format =>
  (value) =>
    value === null || value === undefined ? NULL : format(value as never);

export const textField = orNull(escaped);
export const jsonField = orNull((value: unknown) => escaped(JSON.stringify(value)));
const arrayField = orNull((items: string[]) => escaped(`{${items.map(quoted).join()}}`));
const instantField = orNull(instantText);
const plainField = orNull(String);

/** How a column's values are written in the text format of PostgreSQL's `COPY`. */
export function formatOf({
  type,
  isArray,
}: Pick<EntityMetadata['columns'][number], 'type' | 'isArray'>): Format {
  if (isArray) return arrayField;
  if (type === 'jsonb' || type === 'json') return jsonField;
  if (type === 'timestamptz') return instantField;
  const hasNoText = ['uuid', 'boolean', 'smallint', 'integer', 'bigint', 'date'].includes(
    String(type),
  );
  return hasNoText ? plainField : textField;
}

import {
  DAY_MS,
  foldText,
  isCalendarDate,
  startOfBusinessDate,
  type DateOrder,
} from '@sanaga/domain';

const TIME =
  /(?:^|[\st,]+)(\d{1,2})[:h](\d{2})(?::(\d{2})(?:[.,]\d+)?)? ?([ap]m)? ?(z|[+-]\d{2}:?\d{2})?$/;
const YEAR_FIRST = /^(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})$/;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4}|\d{2})(?!\d)/;
const DAY_THEN_NAME = /^(?<day>\d{1,2})(?:er)?[ -](?<name>[a-z]+)\.?[ -](?<year>\d{4}|\d{2})$/;
const NAME_THEN_DAY = /^(?<name>[a-z]+)\.? (?<day>\d{1,2}),? (?<year>\d{4})$/;
const MONTH_NAMES = [
  /^jan/,
  /^fe[bv]/,
  /^mar/,
  /^a[pv]r/,
  /^ma[yi]/,
  /^jui?n/,
  /^jui?l/,
  /^a(ug|ou)/,
  /^sep/,
  /^oct/,
  /^nov/,
  /^dec/,
];

/** Excel counts days from here, and writes the time as a fraction of one. */
const SERIAL_EPOCH_MS = Date.UTC(1899, 11, 30);
const SERIAL_DATE = /^([4-6]\d{4})([.,]\d+)?$/;
const SERIAL_TIME = /^0([.,]\d+)?$/;

const millisecondsOf = (fraction = ''): number =>
  Math.round((Number(`0${fraction.replace(',', '.')}`) * DAY_MS) / 1000) * 1000;

/** The order that this date alone proves, or `either` if it means two different days. */
export function orderOf(text: string): DateOrder | 'either' | undefined {
  const [, first, second] = (YEAR_LAST.exec(text) ?? []).map(Number);
  if (!first || !second || first === second) return undefined;
  if (first > 12) return 'day_first';
  return second > 12 ? 'month_first' : 'either';
}

function partsOf(text: string, order: DateOrder): (string | undefined)[] {
  const named = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups;
  if (named) {
    const month = MONTH_NAMES.findIndex((name) => name.test(named.name ?? '')) + 1;
    return [named.year, String(month), named.day];
  }
  const [whole, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (whole === text) return order === 'day_first' ? [year, second, first] : [year, first, second];
  return YEAR_FIRST.exec(text)?.slice(1) ?? [];
}

function readDay(text: string, order: DateOrder): string | undefined {
  const [year = '', month = '', day = ''] = partsOf(text, order);
  const date = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return isCalendarDate(date) ? date : undefined;
}

function readClock([, hours, minutes, seconds = '0', half]: RegExpExecArray): number | undefined {
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  return ((hour * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
}

/** A cell that holds only the time of day, as milliseconds after midnight. */
export function readTime(cell: string): number | undefined {
  const serial = SERIAL_TIME.exec(cell);
  if (serial) return millisecondsOf(serial[1]);
  const clock = TIME.exec(foldText(cell));
  return clock?.index === 0 && !clock[5] ? readClock(clock) : undefined;
}

/** A time with no zone is Cameroon's. `timeMs`, from another column, replaces the cell's own. */
export function readMoment(cell: string, order: DateOrder, timeMs?: number): Date | undefined {
  const [, days, fraction] = SERIAL_DATE.exec(cell) ?? [];
  if (days) {
    const day = new Date(SERIAL_EPOCH_MS + Number(days) * DAY_MS).toISOString().slice(0, 10);
    return new Date(startOfBusinessDate(day).getTime() + (timeMs ?? millisecondsOf(fraction)));
  }
  const text = foldText(cell);
  const clock = TIME.exec(text);
  const day = readDay(text.slice(0, clock?.index), order);
  const sinceMidnightMs = timeMs ?? (clock ? readClock(clock) : 0);
  if (!day || sinceMidnightMs === undefined) return undefined;
  const zone = clock?.[5]?.toUpperCase();
  const midnight = zone ? new Date(`${day}T00:00${zone}`) : startOfBusinessDate(day);
  return Number.isNaN(midnight.getTime())
    ? undefined
    : new Date(midnight.getTime() + sinceMidnightMs);
}

import { DAY_MS, foldText, HOUR_MS, isCalendarDate, type DateOrder } from '@sanaga/domain';

const TIME =
  /(?:^|[\st,]+)(\d{1,2})[:h](\d{2})(?::(\d{2})(?:[.,]\d+)?)? ?([ap]m)? ?\(?(z|wat|ces?t|(?:utc|gmt)?[+-]\d{1,2}(?::?\d{2})?|utc|gmt)?\)?$/;
const OFFSET = /([+-])(\d{1,2}?):?(\d{2})?$/;
const ZONE_HOURS: Record<string, number> = { z: 0, utc: 0, gmt: 0, wat: 1, cet: 1, cest: 2 };
/** Orange's `PP260203.0020.C99120` was made on 3 February. */
const DAY_IN_REFERENCE = /^[A-Z]{2}\d{2}(\d{2})(\d{2})\./i;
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

/** The order that a date and its reference prove, or `either` if it can mean two days. */
export function orderOf(text: string, reference: string): DateOrder | 'either' | undefined {
  const [, first, second] = (YEAR_LAST.exec(text) ?? []).map(Number);
  if (!first || !second || first === second) return undefined;
  const [, month, day] = (DAY_IN_REFERENCE.exec(reference) ?? []).map(Number);
  if (first > 12 || (first === day && second === month)) return 'day_first';
  return second > 12 || (first === month && second === day) ? 'month_first' : 'either';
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

function hoursAheadIn(zone: string): number {
  const [, sign, hours, minutes = '0'] = OFFSET.exec(zone) ?? [];
  return ZONE_HOURS[zone] ?? (sign === '-' ? -1 : 1) * (Number(hours) + Number(minutes) / 60);
}

export interface TimeOfDay {
  sinceMidnightMs: number;
  /** Where the cell names its zone. */
  utcOffsetHours?: number;
}

function timeIn(clock: RegExpExecArray): TimeOfDay | undefined {
  const [sinceMidnightMs, zone] = [readClock(clock), clock[5]];
  if (sinceMidnightMs === undefined) return undefined;
  return { sinceMidnightMs, utcOffsetHours: zone ? hoursAheadIn(zone) : undefined };
}

/** A cell that holds only the time of day. */
export function readTime(cell: string): TimeOfDay | undefined {
  const serial = SERIAL_TIME.exec(cell);
  if (serial) return { sinceMidnightMs: millisecondsOf(serial[1]) };
  const clock = TIME.exec(foldText(cell));
  return clock?.index === 0 ? timeIn(clock) : undefined;
}

/** How to read what a date leaves unsaid. */
export interface DateStyle {
  order: DateOrder;
  utcOffsetHours: number;
}

function dayAndTimeIn(cell: string, order: DateOrder): [string?, TimeOfDay?] {
  const [, days, fraction] = SERIAL_DATE.exec(cell) ?? [];
  if (days) {
    const day = new Date(SERIAL_EPOCH_MS + Number(days) * DAY_MS).toISOString().slice(0, 10);
    return [day, { sinceMidnightMs: millisecondsOf(fraction) }];
  }
  const text = foldText(cell);
  const clock = TIME.exec(text);
  return [
    readDay(text.slice(0, clock?.index), order),
    clock ? timeIn(clock) : { sinceMidnightMs: 0 },
  ];
}

/** `timeApart`, from another column, replaces the cell's own time. */
export function readMoment(
  cell: string,
  style: DateStyle,
  timeApart?: TimeOfDay,
): Date | undefined {
  const [day, ownTime] = dayAndTimeIn(cell, style.order);
  const time = timeApart ?? ownTime;
  if (!day || !time) return undefined;
  const { sinceMidnightMs, utcOffsetHours = style.utcOffsetHours } = time;
  return new Date(Date.parse(day) + sinceMidnightMs - utcOffsetHours * HOUR_MS);
}

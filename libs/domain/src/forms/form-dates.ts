import { isCalendarDate, isYear } from '../calendar/calendar.js';
import type { FieldIssue, FieldIssues } from './field-issue.js';
import type { FieldDefinition } from './form-definition.js';

const isDate = (value: unknown): value is string =>
  typeof value === 'string' && (isCalendarDate(value) || isYear(value));

/** A year alone is neither before nor after any of its own days. */
const isBefore = (date: string, other: string): boolean =>
  date.slice(0, other.length) < other.slice(0, date.length);

/** Checks a date against today, and against the form's other answers. */
export function dateIssue(
  { name, isPast, notBefore }: Pick<FieldDefinition, 'name' | 'isPast' | 'notBefore'>,
  answers: Record<string, unknown>,
  today: string,
): FieldIssue | undefined {
  const date = answers[name];
  // A year that is asked for as a number may have any number of digits.
  if (isPast && Number(date) > Number(today.slice(0, 4))) return { code: 'date_in_future' };
  if (!isDate(date)) return undefined;
  if (isPast && isBefore(today, date)) return { code: 'date_in_future' };
  const earliest = notBefore && answers[notBefore];
  return isDate(earliest) && isBefore(date, earliest) ? { code: 'before_other_date' } : undefined;
}

export const dateIssues = (
  fields: readonly FieldDefinition[],
  answers: Record<string, unknown>,
  today: string,
): FieldIssues =>
  Object.fromEntries(
    fields.flatMap((field) => {
      const issue = dateIssue(field, answers, today);
      return issue ? [[field.name, issue]] : [];
    }),
  );

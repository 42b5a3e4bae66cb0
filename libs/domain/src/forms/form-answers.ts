import { isCalendarDate, isYear } from '../calendar/calendar.js';
import { normalizeEmail } from '../people/email.js';
import { normalizePhone } from '../people/phone.js';
import type { FieldIssue, FieldIssues } from './field-issue.js';
import type { FieldDefinition, FieldType } from './form-definition.js';

export type Answer = string | number | boolean;
export type Answers = Record<string, Answer>;

export const MAX_TEXT_LENGTH = 200;
/** Of what is typed in a box of several lines: an answer, a message, a note or a reason. */
export const MAX_NOTE_LENGTH = 2000;

type Reading =
  { answer: Answer | undefined; issue?: never } | { answer?: never; issue: FieldIssue };
type TextReader = (text: string, field: FieldDefinition, country?: string | null) => Reading;

const orIssue = (answer: Answer | undefined, code: FieldIssue['code']): Reading =>
  answer === undefined ? { issue: { code } } : { answer };

const EMAIL = /^[^\s@]+@[^\s@.]+(?:\.[^\s@.]+)+$/;
// "1,234" could be either a thousand or a fraction, so three decimals are refused.
const NUMBER = /^\d{1,12}(?:[.,]\d{1,2})?$/;

const TEXT_READERS: Record<Exclude<FieldType, 'checkbox'>, TextReader> = {
  text: (answer) => ({ answer }),
  textarea: (answer) => ({ answer }),
  email: (text) => {
    const email = normalizeEmail(text);
    return orIssue(EMAIL.test(email) ? email : undefined, 'invalid_email');
  },
  tel: (text, _field, country) => orIssue(normalizePhone(text, country), 'invalid_phone'),
  number: (text) => {
    const figure = text.replace(/\s/g, '');
    const answer = NUMBER.test(figure) ? Number(figure.replace(',', '.')) : undefined;
    return orIssue(answer, 'invalid_number');
  },
  date: (text, { allowYearOnly }) => {
    const isDate = isCalendarDate(text) || (allowYearOnly && isYear(text));
    return orIssue(isDate ? text : undefined, 'invalid_date');
  },
  select: (text, { options }) =>
    orIssue(options?.find(({ value }) => value === text)?.value, 'invalid_choice'),
};

/** Checks one answer and returns it as it is stored. A phone with no prefix is `country`'s. */
export function readAnswer(
  field: FieldDefinition,
  given: unknown,
  country?: string | null,
): Reading {
  const value = typeof given === 'string' ? given.trim() : given;
  const isUnticked = field.type === 'checkbox' && value === false;
  if (value == null || value === '' || isUnticked) {
    if (field.required) return { issue: { code: 'required' } };
    return { answer: isUnticked ? false : undefined };
  }
  if (field.type === 'checkbox') return orIssue(value === true || undefined, 'invalid_type');
  if (typeof value !== 'string' && typeof value !== 'number') {
    return { issue: { code: 'invalid_type' } };
  }
  const text = String(value);
  const limit = field.type === 'textarea' ? MAX_NOTE_LENGTH : MAX_TEXT_LENGTH;
  if (text.length > limit) return { issue: { code: 'too_long', limit } };
  return TEXT_READERS[field.type](text, field, country);
}

/** Checks a whole form. Answers to fields that the form does not have are dropped. */
export function readAnswers(
  fields: readonly FieldDefinition[],
  given: Record<string, unknown>,
  country?: string | null,
): { answers: Answers; issues: FieldIssues } {
  const answers: Answers = {};
  const issues: FieldIssues = {};
  for (const field of fields) {
    const value = Object.hasOwn(given, field.name) ? given[field.name] : undefined;
    const { answer, issue } = readAnswer(field, value, country);
    if (issue) issues[field.name] = issue;
    else if (answer !== undefined) answers[field.name] = answer;
  }
  return { answers, issues };
}

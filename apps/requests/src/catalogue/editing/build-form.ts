import {
  AUTHORISATION_LETTER,
  DIGITAL_COPY,
  SUPERSEDED_COPY,
  WITHDRAWN_COPY,
  type FormField,
  type NewDocumentType,
  type NewQuestion,
} from '@sanaga/contracts';
import { keyOf, type FieldIssues } from '@sanaga/domain';
import type { FormVersion } from '../document-type.entity.js';
import { wordingIssues } from './wording-issues.js';

/** The categories that give a file a role in a request, and a property of every object. */
const RESERVED_NAMES = [
  AUTHORISATION_LETTER,
  DIGITAL_COPY,
  SUPERSEDED_COPY,
  WITHDRAWN_COPY,
  'attachment',
  'constructor',
];

function nameFor(label: string): string {
  const name = keyOf(label);
  return RESERVED_NAMES.includes(name) ? `customer_${name}` : name;
}

function named<Part extends { name?: string; label: string }>(part: Part): Part & { name: string } {
  return { ...part, name: nameFor(part.name ?? part.label) };
}

function buildField(question: NewQuestion, path: string): [FormField, FieldIssues] {
  const {
    options: typedOptions = [],
    allowYearOnly,
    isPast,
    notBefore,
    ...field
  } = named(question);
  if (field.type === 'date') {
    const rules = {
      ...(allowYearOnly && { allowYearOnly }),
      ...(isPast && { isPast }),
      ...(notBefore && { notBefore: nameFor(notBefore) }),
    };
    return [{ ...field, ...rules }, {}];
  }
  if (field.type === 'number' && isPast) return [{ ...field, isPast }, {}];
  if (field.type !== 'select') return [field, {}];
  if (typedOptions.length === 0) return [field, { [`${path}.options`]: { code: 'required' } }];

  const options = typedOptions.map((option) => ({
    ...option,
    value: keyOf(option.value ?? option.label),
  }));
  const values = options.map(({ value }) => value);
  return [{ ...field, options }, wordingIssues(`${path}.options`, options, values)];
}

/** A date can follow only another date of the same form. */
function dateOrderIssues(fields: FormField[]): FieldIssues {
  const dates = fields.filter(({ type }) => type === 'date').map(({ name }) => name);
  const issues: FieldIssues = {};
  for (const [index, { name, notBefore }] of fields.entries()) {
    if (notBefore === undefined || (notBefore !== name && dates.includes(notBefore))) continue;
    issues[`requiredFields.${index}.notBefore`] = { code: 'invalid_choice' };
  }
  return issues;
}

/** Names what an admin has only labelled, and drops what a question's type has no use for. */
export function buildForm(type: NewDocumentType): {
  form: Omit<FormVersion, 'id'>;
  issues: FieldIssues;
} {
  const built = type.requiredFields.map((question, index) =>
    buildField(question, `requiredFields.${index}`),
  );
  const requiredFields = built.map(([field]) => field);
  const supportingDocuments = type.supportingDocuments.map(named);
  const namesOf = (parts: { name: string }[]) => parts.map(({ name }) => name);
  return {
    form: { requiredFields, supportingDocuments },
    issues: {
      ...wordingIssues('requiredFields', type.requiredFields, namesOf(requiredFields)),
      ...Object.fromEntries(built.flatMap(([, issues]) => Object.entries(issues))),
      ...dateOrderIssues(requiredFields),
      ...wordingIssues('supportingDocuments', supportingDocuments, namesOf(supportingDocuments)),
    },
  };
}

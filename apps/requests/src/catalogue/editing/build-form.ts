import {
  AUTHORISATION_LETTER,
  DIGITAL_COPY,
  SUPERSEDED_COPY,
  WITHDRAWN_COPY,
  type FormField,
  type NewDocumentType,
  type NewQuestion,
  type QuestionWording,
} from '@sanaga/contracts';
import { keyIssues, keyOf, type FieldIssues } from '@sanaga/domain';
import type { FormVersion } from '../document-type.entity.js';

/** The categories that give a file a role in a request, and a property of every object. */
const RESERVED_NAMES = [
  AUTHORISATION_LETTER,
  DIGITAL_COPY,
  SUPERSEDED_COPY,
  WITHDRAWN_COPY,
  'attachment',
  'constructor',
];

interface Worded extends QuestionWording {
  translations: { fr: QuestionWording };
}

function nameFor(label: string): string {
  const name = keyOf(label);
  return RESERVED_NAMES.includes(name) ? `customer_${name}` : name;
}

function named<Part extends Worded & { name?: string }>(part: Part): Part & { name: string } {
  return { ...part, name: nameFor(part.name ?? part.label) };
}

/** Neither the store nor a reader of either language may confuse two parts of one list. */
function listIssues(path: string, parts: Worded[], keys: string[]): FieldIssues {
  const english = parts.map(({ label }) => keyOf(label));
  const french = parts.map(({ translations }) => keyOf(translations.fr.label));
  const issues = {
    ...keyIssues(keys, (index) => `${path}.${index}.label`),
    ...keyIssues(english, (index) => `${path}.${index}.label`),
    ...keyIssues(french, (index) => `${path}.${index}.translations.fr.label`),
  };
  for (const [index, part] of parts.entries()) {
    for (const text of ['description', 'placeholder'] as const) {
      const [inEnglish, inFrench] = [part[text], part.translations.fr[text]];
      const missing = inEnglish ? `translations.fr.${text}` : text;
      if (!inEnglish !== !inFrench) issues[`${path}.${index}.${missing}`] = { code: 'required' };
    }
  }
  return issues;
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
  if (field.type !== 'select') return [field, {}];
  if (typedOptions.length === 0) return [field, { [`${path}.options`]: { code: 'required' } }];

  const options = typedOptions.map((option) => ({
    ...option,
    value: keyOf(option.value ?? option.label),
  }));
  const values = options.map(({ value }) => value);
  return [{ ...field, options }, listIssues(`${path}.options`, options, values)];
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
      ...listIssues('requiredFields', type.requiredFields, namesOf(requiredFields)),
      ...Object.fromEntries(built.flatMap(([, issues]) => Object.entries(issues))),
      ...dateOrderIssues(requiredFields),
      ...listIssues('supportingDocuments', supportingDocuments, namesOf(supportingDocuments)),
    },
  };
}

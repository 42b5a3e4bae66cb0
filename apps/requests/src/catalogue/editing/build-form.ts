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

function named<Part extends Worded & { name?: string }>(part: Part): Part & { name: string } {
  const name = keyOf(part.name ?? part.label);
  return { ...part, name: RESERVED_NAMES.includes(name) ? `customer_${name}` : name };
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
  const { options: typedOptions = [], allowYearOnly, ...field } = named(question);
  if (field.type === 'date' && allowYearOnly) return [{ ...field, allowYearOnly }, {}];
  if (field.type !== 'select') return [field, {}];
  if (typedOptions.length === 0) return [field, { [`${path}.options`]: { code: 'required' } }];

  const options = typedOptions.map((option) => ({
    ...option,
    value: keyOf(option.value ?? option.label),
  }));
  const values = options.map(({ value }) => value);
  return [{ ...field, options }, listIssues(`${path}.options`, options, values)];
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
      ...listIssues('supportingDocuments', supportingDocuments, namesOf(supportingDocuments)),
    },
  };
}

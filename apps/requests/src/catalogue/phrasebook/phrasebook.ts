import type { Extra, FormField, SupportingDocument } from '@sanaga/contracts';
import type { Translatable, Wording } from '@sanaga/domain';
import { de } from './de.js';
import { es } from './es.js';
import { it } from './it.js';

const PHRASEBOOKS = Object.entries({ es, de, it }).map(
  ([language, phrases]) => [language, new Map(Object.entries(phrases))] as const,
);

/**
 * Adds the languages that admins do not write. Phrases are looked up by their English, so the
 * starter catalogue keeps them through an edit, and a reworded text is never mistranslated.
 */
export function inAllLanguages<Part extends Translatable>(
  part: Part,
  english: Wording,
): Part & Required<Translatable> {
  const translations = { ...part.translations };
  for (const [language, phrases] of PHRASEBOOKS) {
    const wording: Wording = {};
    for (const text of ['name', 'label', 'description'] as const) {
      const phrase = phrases.get(english[text] ?? '');
      if (phrase) wording[text] = phrase;
    }
    if (Object.keys(wording).length > 0) translations[language] = wording;
  }
  return { ...part, translations };
}

const labelled = <Part extends Translatable & Wording>(part: Part): Part =>
  inAllLanguages(part, { label: part.label, description: part.description });

export const extrasInAllLanguages = (extras: Extra[]): Extra[] =>
  extras.map((extra) => inAllLanguages(extra, extra));

interface Form {
  requiredFields: FormField[];
  supportingDocuments: SupportingDocument[];
}

export const formInAllLanguages = ({ requiredFields, supportingDocuments }: Form): Form => ({
  requiredFields: requiredFields.map((field) =>
    labelled(field.options ? { ...field, options: field.options.map(labelled) } : field),
  ),
  supportingDocuments: supportingDocuments.map(labelled),
});

import type { DocumentTypeName } from '@sanaga/contracts';
import type { DocumentTypeRecord } from './document-type.entity.js';
import { inAllLanguages } from './phrasebook/phrasebook.js';

export function nameOf({ id, name, translations }: DocumentTypeRecord): Required<DocumentTypeName> {
  const names = Object.entries(translations).map(
    ([language, wording]) => [language, { name: wording?.name ?? name }] as const,
  );
  return inAllLanguages({ id, name, translations: Object.fromEntries(names) }, { name });
}

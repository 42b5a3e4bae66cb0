import type { DocumentTypeName } from '@sanaga/contracts';
import type { DocumentTypeRecord } from './document-type.entity.js';

export function nameOf({ id, name, translations }: DocumentTypeRecord): Required<DocumentTypeName> {
  const names = Object.entries(translations).map(
    ([language, wording]) => [language, { name: wording?.name ?? name }] as const,
  );
  return { id, name, translations: Object.fromEntries(names) };
}

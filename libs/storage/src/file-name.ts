import type { FileFormat } from '@sanaga/domain';

const MAX_STEM_LENGTH = 120;
const EXTENSION = /\.[a-z][a-z\d]{1,3}$/i;

/** Keeps the name that the user gave, but for its folders, hidden marks and a wrong extension. */
export function safeFileName(given: string, format: FileFormat): string {
  const name = given
    .replace(/^.*[\\/]/s, '')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .normalize()
    .trim();
  const extension = EXTENSION.exec(name)?.[0] ?? '';
  const isTruthful = extension.toLowerCase().replace('jpeg', 'jpg') === `.${format}`;
  const stem = Array.from(name.replace(EXTENSION, '')).slice(0, MAX_STEM_LENGTH).join('');
  return `${stem || 'file'}${isTruthful ? extension : `.${format}`}`;
}

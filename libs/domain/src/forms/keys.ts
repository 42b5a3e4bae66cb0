import { foldText } from '../people/names.js';
import type { FieldIssues } from './field-issue.js';
import { MAX_TEXT_LENGTH } from './form-answers.js';

/** What stands for a label in stored data: "Acte de décès" is `acte_de_deces`. */
export function keyOf(label: string): string {
  const words = foldText(label.normalize('NFKC')).replace(/[^\p{L}\p{N} _]/gu, '');
  return Array.from(words.split(/[ _]/).filter(Boolean).join('_'))
    .slice(0, MAX_TEXT_LENGTH / 2)
    .join('')
    .replace(/_$/, '');
}

/** Blames each key that is empty, or the same as an earlier one. */
export function keyIssues(keys: readonly string[], pathOf: (index: number) => string): FieldIssues {
  const issues: FieldIssues = {};
  for (const [index, key] of keys.entries()) {
    if (key === '') issues[pathOf(index)] = { code: 'only_symbols' };
    else if (keys.indexOf(key) < index) issues[pathOf(index)] = { code: 'same_as_another' };
  }
  return issues;
}

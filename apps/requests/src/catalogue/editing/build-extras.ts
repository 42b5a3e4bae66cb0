import type { Extra, NewExtra } from '@sanaga/contracts';
import { keyOf, type FieldIssues } from '@sanaga/domain';
import { wordingIssues } from './wording-issues.js';

/** Gives each new extra a code, by which orders ask for it. */
export function buildExtras(typed: NewExtra[]): { extras: Extra[]; issues: FieldIssues } {
  const extras = typed.map((extra) => ({ ...extra, code: keyOf(extra.code ?? extra.name) }));
  const codes = extras.map(({ code }) => code);
  return { extras, issues: wordingIssues('extras', typed, codes, 'name') };
}

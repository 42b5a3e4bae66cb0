import { keyIssues, keyOf, type FieldIssues, type Wording } from '@sanaga/domain';

type Worded = Wording & { translations: { fr: Wording } };

/** Neither the store nor a reader of either language may confuse two parts of one list. */
export function wordingIssues(
  path: string,
  parts: Worded[],
  keys: string[],
  title: 'label' | 'name' = 'label',
): FieldIssues {
  const english = parts.map((part) => keyOf(part[title] ?? ''));
  const french = parts.map(({ translations }) => keyOf(translations.fr[title] ?? ''));
  const issues = {
    ...keyIssues(keys, (index) => `${path}.${index}.${title}`),
    ...keyIssues(english, (index) => `${path}.${index}.${title}`),
    ...keyIssues(french, (index) => `${path}.${index}.translations.fr.${title}`),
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

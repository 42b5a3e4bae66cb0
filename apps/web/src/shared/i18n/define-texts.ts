import { LANGUAGES, type Language } from '@sanaga/domain';
import { useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { i18n } from './language';

interface Texts {
  [key: string]: string | Texts;
}

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

export type TextKey<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string
    ? WithoutPlural<Key>
    : `${Key}.${TextKey<Tree[Key]>}`;
}[keyof Tree & string];

/** Fills `{{name}}` from `values`; `count` also picks between `key_one` and `key_other`. */
export type Translate<Tree> = (
  key: TextKey<Tree>,
  values?: Record<string, string | number>,
) => string;

/** French sets a space around some marks, at which a line must not break. */
function withFixedSpaces(texts: Texts): Texts {
  const entries = Object.entries(texts).map(([key, text]) => [
    key,
    typeof text === 'string'
      ? text.replace(/ (?=[?!:;%»])|(?<=«) /g, '\u00a0')
      : withFixedSpaces(text),
  ]);
  return Object.fromEntries(entries) as Texts;
}

/**
 * Registers a feature's texts and returns its hook, which speaks the reader's language unless it is
 * given another. Every language must have every English key.
 */
export function defineTexts<English extends Texts>(
  namespace: string,
  texts: { en: English } & Record<Exclude<Language, 'en'>, NoInfer<English>>,
): (language?: Language) => Translate<English> {
  for (const language of LANGUAGES)
    i18n.addResourceBundle(language, namespace, withFixedSpaces(texts[language]));

  return function useTexts(lng) {
    const { t } = useTranslation(namespace);
    return useCallback(
      (key: string, values?: Record<string, string | number>) => {
        const count = typeof values?.count === 'number' ? values.count : undefined;
        return t(key, { replace: values, count, lng });
      },
      [t, lng],
    );
  };
}

import type { Language } from '@sanaga/domain';

export interface Texts {
  [key: string]: string | Texts;
}

export type Values = Record<string, string | number>;

/** French sets a space around some marks, at which a line must not break. */
const withFixedSpaces = (text: string): string => text.replace(/ (?=[?!:;%»])|(?<=«) /g, '\u00a0');

export const flatten = (texts: Texts, prefix = ''): [key: string, text: string][] =>
  Object.entries(texts).flatMap(([key, text]) =>
    typeof text === 'string' ? [[`${prefix}${key}`, text]] : flatten(text, `${prefix}${key}.`),
  );

export function createTranslator(texts: Texts, language: Language) {
  const textByKey = new Map(flatten(texts));
  const plurals = new Intl.PluralRules(language);

  /** Millions are a form of their own ("many") in French, Spanish and Italian, and read as "other". */
  const pluralOf = (key: string, count: number) =>
    textByKey.get(`${key}_${plurals.select(count)}`) ?? textByKey.get(`${key}_other`);

  function translate(key: string, values: Values = {}): string {
    const { count } = values;
    const plural = typeof count === 'number' ? pluralOf(key, count) : undefined;
    const text = plural ?? textByKey.get(key) ?? key;
    return (language === 'fr' ? withFixedSpaces(text) : text).replace(
      /{{(\w+)}}/g,
      (placeholder, name: string) => {
        const value = values[name] ?? placeholder;
        return name === 'count' ? value.toLocaleString(language) : String(value);
      },
    );
  }

  const keysOf = (group: string) => Object.keys(texts[group] ?? {});
  return Object.assign(translate, { keysOf });
}

export type Translator = ReturnType<typeof createTranslator>;

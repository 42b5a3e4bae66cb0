import { contentLanguageOf, type Language } from '@sanaga/domain';
import type { ConfigProviderProps } from 'antd';
import { createTranslator, type Texts, type Translator } from './translator';

/** Each area also shows the texts of those before it. */
const AREAS = ['landing', 'site', 'admin'] as const;
export type Area = (typeof AREAS)[number];

interface Bundle {
  /** By the path of their file. */
  texts: Record<string, Texts>;
  antLocale?: ConfigProviderProps['locale'];
}

const translators = new Map<string, Translator>();
const antLocales = new Map<Language, Bundle['antLocale']>();

async function loadBundle(area: Area, language: Language) {
  const { texts, antLocale } = (await import(
    `../../text-bundles/${area}.${language}.ts`
  )) as Bundle;
  for (const [path, tree] of Object.entries(texts)) {
    if (!translators.has(path)) translators.set(path, createTranslator(tree, language));
  }
  return antLocale;
}

/** Downloads, side by side, all that an area's pages say to a reader of `language`. */
export async function loadTexts(area: Area, language: Language): Promise<void> {
  const spoken = area === 'admin' ? contentLanguageOf(language) : language;
  const areas = AREAS.slice(0, AREAS.indexOf(area) + 1);
  const locales = await Promise.all(areas.map((each) => loadBundle(each, spoken)));
  if (area !== 'landing') antLocales.set(spoken, locales.find(Boolean));
}

export function translatorOf(folder: string, language: Language): Translator {
  const translator = translators.get(`../${folder}/texts/${language}.ts`);
  if (!translator) throw new Error(`The texts of ${folder} are not loaded in "${language}"`);
  return translator;
}

/** Undefined until all the site's texts in that language are there. */
export const antLocaleOf = (language: Language): Bundle['antLocale'] => antLocales.get(language);

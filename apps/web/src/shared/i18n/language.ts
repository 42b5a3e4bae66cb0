import { LANGUAGES, type Language } from '@sanaga/domain';
import { createInstance } from 'i18next';
import { initReactI18next, useTranslation } from 'react-i18next';
import { readLocalChoice, saveLocalChoice } from '../browser/local-choice';

/** Each in its own language, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', fr: 'Français' };

const isLanguage = (code?: string): code is Language => LANGUAGES.some((known) => known === code);

const wanted = [readLocalChoice('language'), ...navigator.languages.map((tag) => tag.slice(0, 2))];

export const i18n = createInstance();
void i18n.use(initReactI18next).init({
  lng: wanted.find(isLanguage) ?? 'en',
  fallbackLng: 'en',
  resources: {},
  initAsync: false,
  showSupportNotice: false,
  // React escapes what it renders.
  interpolation: { escapeValue: false },
  react: { useSuspense: false },
});

export function showLanguage(language: Language): void {
  saveLocalChoice('language', language);
  void i18n.changeLanguage(language);
}

export function useLanguage(): Language {
  const { language } = useTranslation().i18n;
  return isLanguage(language) ? language : 'en';
}

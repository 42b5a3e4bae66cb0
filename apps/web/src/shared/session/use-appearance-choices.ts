import type { Language } from '@sanaga/domain';
import { showLanguage } from '../i18n/language';
import { showTheme } from '../theme/theme-choice';

export function useAppearanceChoices() {
  return { chooseLanguage: (language: Language) => showLanguage(language), chooseTheme: showTheme };
}

import type { Language } from '@sanaga/domain';
import { useEffect, useEffectEvent } from 'react';
import { api, type PreferenceChanges, type Profile, type Theme } from '../../api/api.generated';
import { store } from '../../api/store';
import { keepLanguage } from '../i18n/language';
import { useLanguageFailure } from '../i18n/use-language-failure';
import { showTheme } from '../theme/theme-choice';
import { useOptionalAccount } from './session-context';
import { addVisitorChoices, forgetVisitorChoices, visitorChoices } from './visitor-choices';

/** If this fails, the choice still holds until the page is next loaded. */
function save(preferenceChanges: PreferenceChanges): void {
  void store.dispatch(
    api.endpoints.updatePreferences.initiate({ preferenceChanges }, { track: false }),
  );
}

export function useAppearanceChoices() {
  const isSignedIn = useOptionalAccount() !== undefined;
  const reportFailure = useLanguageFailure();
  function remember(changes: PreferenceChanges) {
    if (isSignedIn) save(changes);
    else addVisitorChoices(changes);
  }
  return {
    chooseLanguage: (language: Language) => {
      keepLanguage(language).catch(() => reportFailure(language));
      remember({ language });
    },
    chooseTheme: (theme: Theme) => {
      showTheme(theme);
      remember({ theme });
    },
  };
}

/** The account's language and theme follow its owner from device to device. */
export function useAccountAppearance(profile?: Profile): void {
  const { language, theme } = profile ?? {};
  const reportFailure = useEffectEvent(useLanguageFailure());
  useEffect(() => {
    if (language && !visitorChoices()?.language)
      keepLanguage(language).catch(() => reportFailure(language));
  }, [language]);
  useEffect(() => {
    if (theme && !visitorChoices()?.theme) showTheme(theme);
  }, [theme]);
  useEffect(() => {
    const unsaved = visitorChoices();
    if (!language || !unsaved) return;
    save(unsaved);
    forgetVisitorChoices();
  }, [language]);
}

import type { Language } from '@sanaga/domain';
import { useCallback } from 'react';
import { useToast } from '../actions/use-toast';
import { useSharedTexts } from '../texts';
import { LANGUAGE_NAMES } from './language';

/** Says that a language's texts did not download. */
export function useLanguageFailure(): (language: Language) => void {
  const t = useSharedTexts();
  const toast = useToast();
  return useCallback(
    (language) => toast.error(LANGUAGE_NAMES[language], t('loadFailed')),
    [t, toast],
  );
}

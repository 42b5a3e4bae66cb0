import type { Language } from '@sanaga/domain';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLanguage } from './language';
import { loadTexts, type Area } from './load-texts';
import { useLanguageFailure } from './use-language-failure';

/** The language of one part of a page: the reader's, until `preferred` or a chosen one has arrived. */
export function useOtherLanguage(
  preferred?: Language | null,
  area: Area = 'site',
): [Language, (language: Language) => void] {
  const readersLanguage = useLanguage();
  const reportFailure = useLanguageFailure();
  const [other, setOther] = useState<Language>();
  const wanted = useRef<Language>(undefined);

  function choose(language: Language): void {
    wanted.current = language;
    loadTexts(area, language).then(
      () => {
        if (wanted.current === language) setOther(language);
      },
      () => reportFailure(language),
    );
  }

  const prefer = useEffectEvent((language: Language) => {
    if (!wanted.current) choose(language);
  });
  useEffect(() => {
    if (preferred) prefer(preferred);
  }, [preferred]);

  return [other ?? readersLanguage, choose];
}

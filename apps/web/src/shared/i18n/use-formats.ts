import {
  countryName,
  formatCalendarDate,
  formatDay,
  formatDayAndTime,
  formatEuros,
  formatFrancs,
  localize,
  type CurrencyLabel,
  type Translatable,
} from '@sanaga/domain';
import { useMemo } from 'react';
import { useLanguage } from './language';

/** The domain's formatters, in the reader's language. */
export function useFormats() {
  const language = useLanguage();
  return useMemo(
    () => ({
      francs: (cents: number, label?: CurrencyLabel) => formatFrancs(cents, language, label),
      euros: (cents: number) => formatEuros(cents, language),
      number: (value: number, options?: Intl.NumberFormatOptions) =>
        value.toLocaleString(language, options),
      /** For `YYYY-MM-DD`, which is the same day everywhere. */
      calendarDate: (date: string) => formatCalendarDate(date, language),
      day: (instant: string) => formatDay(instant, language),
      dayAndTime: (instant: string) => formatDayAndTime(instant, language),
      country: (code: string) => countryName(code, language),
      /** For content that carries its own translations, such as a document type. */
      localize: <Content extends Translatable>(content: Content) => localize(content, language),
    }),
    [language],
  );
}

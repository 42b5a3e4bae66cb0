import { toFrancs, type DateRange } from '@sanaga/domain';
import type { PeriodFigures } from '../../../api/api.generated';
import { useLanguage } from '../../../shared/i18n/language';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from './texts';

export type FigureName = Exclude<keyof PeriodFigures, 'from' | 'to'>;

export const NO_FIGURE = '–';

const SECONDS_IN = { minute: 60, hour: 3_600, day: 86_400 };

function unitFor(seconds: number): keyof typeof SECONDS_IN {
  if (seconds < SECONDS_IN.hour) return 'minute';
  return seconds < 2 * SECONDS_IN.day ? 'hour' : 'day';
}

export function useFigureFormats() {
  const t = useTexts();
  const language = useLanguage();
  const { wrappingFrancs, number, calendarDate } = useFormats();
  return {
    figure: (name: FigureName, value: number | null): string => {
      if (value === null) return NO_FIGURE;
      if (name.endsWith('Cents')) return wrappingFrancs(value);
      return number(value, name === 'completionRate' ? { style: 'percent' } : {});
    },
    duration: (seconds: number | null): string => {
      if (seconds === null) return NO_FIGURE;
      const unit = unitFor(seconds);
      const maximumFractionDigits = unit === 'minute' ? 0 : 1;
      return number(seconds / SECONDS_IN[unit], { style: 'unit', unit, maximumFractionDigits });
    },
    days: ({ from, to }: DateRange): string =>
      from === to
        ? calendarDate(from)
        : t('range', { from: calendarDate(from), to: calendarDate(to) }),
    shortDate: (date: string, step: 'day' | 'month'): string =>
      new Date(date).toLocaleDateString(language, {
        month: 'short',
        timeZone: 'UTC',
        ...(step === 'day' && { day: 'numeric' }),
      }),
    shortFrancs: (cents: number): string =>
      number(toFrancs(cents), { notation: 'compact', maximumSignificantDigits: 3 }),
  };
}

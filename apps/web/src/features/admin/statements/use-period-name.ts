import { useFormats } from '../../../shared/i18n/use-formats';

export function usePeriodName() {
  const { calendarDate } = useFormats();
  return ({ from, to }: { from: string; to: string }) =>
    from === to ? calendarDate(from) : `${calendarDate(from)} – ${calendarDate(to)}`;
}

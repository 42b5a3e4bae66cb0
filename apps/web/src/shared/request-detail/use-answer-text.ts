import type { FormField } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { useTexts } from './texts';

/** An answer as its reader would write it. The history holds answers as text. */
export function useAnswerText() {
  const t = useTexts();
  const formats = useFormats();
  return ({ type, options }: FormField, answer: string | number | boolean): string => {
    const text = String(answer);
    if (type === 'checkbox') return t(text === 'true' ? 'yes' : 'no');
    if (type === 'date') return formats.calendarDate(text);
    const option = options?.find(({ value }) => value === text);
    return option ? formats.localize(option).label : text;
  };
}

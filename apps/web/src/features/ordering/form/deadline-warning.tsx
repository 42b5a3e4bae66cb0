import { estimateDelivery, isCalendarDate, isDeadlineAtRisk } from '@sanaga/domain';
import { Alert, Form } from 'antd';
import type { DocumentType } from '../../../api/api.generated';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from '../texts';
import { useQuote } from './use-quote';

export function DeadlineWarning({ type }: { type: DocumentType }) {
  const t = useTexts();
  const { calendarDate } = useFormats();
  const { now, delays, express } = useQuote(type);
  const neededBy = Form.useWatch<string | undefined>('neededBy') ?? '';
  if (!isCalendarDate(neededBy) || !isDeadlineAtRisk(neededBy, now, delays)) return null;

  const withExpress = { ...delays, processingDays: type.expressProcessingDays };
  const expressHelps = !express && !isDeadlineAtRisk(neededBy, now, withExpress);
  const estimate = t('deadline.estimate', {
    date: calendarDate(estimateDelivery(now, delays).arrivalDate),
  });
  return (
    <Alert
      type="warning"
      showIcon
      title={t('deadline.title')}
      description={`${estimate} ${t(expressHelps ? 'deadline.tryExpress' : 'deadline.askForScan')}`}
      style={{ marginBottom: 20 }}
    />
  );
}

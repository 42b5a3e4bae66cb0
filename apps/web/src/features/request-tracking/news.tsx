import { outcomeOf } from '@sanaga/domain';
import { Alert, type AlertProps } from 'antd';
import type { RequestDetails } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { EndingNotice } from '../../shared/request-detail/ending-notice';
import type { RequestProps } from '../../shared/request-detail/reader';
import { DeadlineNote } from './deadline-note';
import { useTexts } from './texts';
import type { en } from './texts/en';

function newsOf(request: RequestDetails): [keyof typeof en.now, AlertProps['type']] {
  if (request.isFrozen) return ['frozen', 'warning'];
  if (request.isDisputed) return ['disputed', 'warning'];
  if (request.isReportedUnobtainable) return ['reported', 'warning'];
  if (request.isOverdue) return ['overdue', 'warning'];
  if (request.status === 'certified') return ['certified', 'success'];
  return ['working', 'info'];
}

/** Where things stand, when nothing waits for the customer. */
export function News({ request }: RequestProps) {
  const t = useTexts();
  const formats = useFormats();
  const { ending } = outcomeOf(request);
  const deadline = request.deadline && <DeadlineNote request={request} />;
  if (ending) return <EndingNotice ending={ending}>{deadline}</EndingNotice>;
  const [news, type] = newsOf(request);
  return (
    <Alert
      showIcon
      role="status"
      type={type}
      styles={{ title: { fontSize: 'inherit' } }}
      title={t(`now.${news}`, { date: formats.calendarDate(request.estimatedCompletionDate) })}
      description={deadline}
    />
  );
}

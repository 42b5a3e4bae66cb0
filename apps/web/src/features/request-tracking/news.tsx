import { Alert, type AlertProps } from 'antd';
import type { RequestDetails } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import type { RequestProps } from '../../shared/request-detail/reader';
import { DeadlineNote } from './deadline-note';
import { useTexts } from './texts';
import type { en } from './texts/en';

function newsOf(request: RequestDetails): [keyof typeof en.now, AlertProps['type']] {
  const { status, history } = request;
  if (status === 'rejected') return ['rejected', 'warning'];
  if (status === 'cancelled') {
    return [history.some(({ change }) => change === 'expired') ? 'expired' : 'cancelled', 'info'];
  }
  if (request.isFrozen) return ['frozen', 'warning'];
  if (request.isDisputed) return ['disputed', 'warning'];
  if (request.isReportedUnobtainable) return ['reported', 'warning'];
  if (request.isOverdue) return ['overdue', 'warning'];
  if (status === 'certified' || status === 'delivered') return [status, 'success'];
  return ['working', 'info'];
}

/** Where things stand, when nothing waits for the customer. */
export function News({ request }: RequestProps) {
  const t = useTexts();
  const formats = useFormats();
  const [news, type] = newsOf(request);
  return (
    <Alert
      showIcon
      role="status"
      type={type}
      styles={{ title: { fontSize: 'inherit' } }}
      title={t(`now.${news}`, { date: formats.calendarDate(request.estimatedCompletionDate) })}
      description={request.deadline && <DeadlineNote request={request} />}
    />
  );
}

import { outcomeOf } from '@sanaga/domain';
import { Alert, type AlertProps } from 'antd';
import type { RequestDetails, RequestSummary } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import type { RequestProps } from '../../shared/request-detail/reader';
import { Ending } from './ending';
import { DeadlineNote } from './steps/deadline-note';
import { useTexts } from './texts';
import type { en } from './texts/en';

export function troubleOf(request: RequestSummary) {
  if (request.isFrozen) return 'frozen';
  if (request.isDisputed) return 'disputed';
  if (request.isReportedUnobtainable) return 'reported';
  return request.isOverdue ? 'overdue' : null;
}

function newsOf(request: RequestDetails): [keyof typeof en.now, AlertProps['type']] {
  const trouble = troubleOf(request);
  if (trouble) return [trouble, 'warning'];
  if (request.isHandedOver) return ['handedOver', 'info'];
  if (request.awaitsPaper) return ['awaitsPaper', 'info'];
  if (request.status !== 'certified') return ['working', 'info'];
  return [request.orderSize > 1 ? 'certifiedInOrder' : 'certified', 'success'];
}

/** Where a request stands, when nothing waits for the customer. */
export function News({ request }: RequestProps) {
  const t = useTexts();
  const formats = useFormats();
  const { deadline } = request;
  if (outcomeOf(request).ending) return <Ending request={request} />;
  const [news, type] = newsOf(request);
  return (
    <Alert
      showIcon
      role="status"
      type={type}
      styles={{ title: { fontSize: 'inherit' } }}
      title={t(`now.${news}`, { date: formats.calendarDate(request.estimatedCompletionDate) })}
      description={deadline && <DeadlineNote deadline={deadline} />}
    />
  );
}

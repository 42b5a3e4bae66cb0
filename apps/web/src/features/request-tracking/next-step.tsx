import { Alert, type AlertProps } from 'antd';
import type { RequestStatus } from '../../api/api.generated';
import type { RequestProps } from '../../shared/request-detail/reader';
import { ConfirmReceipt } from './confirm-receipt';
import { ScanCheck } from './scan-check';
import { useTexts } from './texts';
import type { en } from './texts/en';

const NEWS: Partial<Record<RequestStatus, [keyof typeof en.now, AlertProps['type']]>> = {
  certified: ['certified', 'success'],
  delivered: ['completed', 'success'],
  cancelled: ['cancelled', 'info'],
  rejected: ['rejected', 'warning'],
};

/** What waits for the customer, or else where things stand. */
export function NextStep({ request }: RequestProps) {
  const t = useTexts();
  const { actions, status, isDisputed } = request;
  if (actions.includes('pay')) return null;
  if (actions.includes('approve_scan')) return <ScanCheck request={request} />;
  if (actions.includes('confirm_receipt')) return <ConfirmReceipt request={request} />;
  if (isDisputed) return <Alert showIcon role="status" type="warning" title={t('now.disputed')} />;
  const [news, type] = NEWS[status] ?? ['working', 'info'];
  return <Alert showIcon role="status" type={type} title={t(`now.${news}`)} />;
}

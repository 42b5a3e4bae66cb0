import { Alert } from 'antd';
import type { Refund } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { useTexts } from './texts';

export function RefundNotice({ refund }: { refund: Refund }) {
  const t = useTexts();
  const { francs, dayAndTime } = useFormats();
  const { status, method, outgoingReference, completedAt } = refund;
  const facts = {
    amount: francs(refund.amountCents),
    reference: outgoingReference ?? '',
    time: completedAt ? dayAndTime(completedAt) : '',
  };
  const isSent = status === 'completed';
  if (refund.isByLink && status !== 'charged_back') {
    const title = t(isSent ? 'link.refundSent' : 'link.refundOwed', facts);
    return <Alert type={isSent ? 'success' : 'info'} showIcon title={title} />;
  }
  const cardDelay = isSent && method === 'card' ? ` ${t('refund.cardDelay')}` : '';
  return (
    <Alert
      type={isSent ? 'success' : 'info'}
      showIcon
      style={{ overflowWrap: 'anywhere' }}
      title={t(`refund.${status}.title`, facts)}
      description={t(`refund.${status}.text`, facts) + cardDelay}
    />
  );
}

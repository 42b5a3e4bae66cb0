import { Alert } from 'antd';
import { useAccount } from '../../../shared/session/session-context';
import { RecordDialog } from '../lists/record-dialog';
import { useTexts } from '../texts';
import { DepositScreenshot } from './deposit-screenshot';
import { ReviewForm } from './review-form';
import { ENDPOINTS, type PaymentKind } from './payment';
import { PaymentFacts } from './payment-facts';

interface PaymentDialogProps {
  kind: PaymentKind;
  id: string;
  onClose: () => void;
}

/** Follows the payment even when a change takes it out of the list behind it. */
export function PaymentDialog({ kind, id, onClose }: PaymentDialogProps) {
  const t = useTexts();
  const { id: adminId } = useAccount().profile;
  const query = ENDPOINTS[kind].record.useQuery({ id });
  return (
    <RecordDialog
      title={t(`${kind}.dialog`)}
      query={query}
      failureTitle={t(`${kind}.failed`)}
      onClose={onClose}
    >
      {(payment) => {
        const isOwn = payment.sender.id === adminId;
        const isPending = payment.status === 'pending';
        return (
          <>
            <PaymentFacts kind={kind} payment={payment} />
            {kind === 'deposits' && <DepositScreenshot id={id} />}
            {isPending && isOwn && <Alert type="info" showIcon title={t('review.own')} />}
            {isPending && !isOwn && <ReviewForm kind={kind} payment={payment} onDone={onClose} />}
          </>
        );
      }}
    </RecordDialog>
  );
}

import { Alert } from 'antd';
import { useAccount } from '../../../shared/session/session-context';
import { RecordDialog } from '../lists/record-dialog';
import { useTexts } from '../texts';
import { DepositScreenshot } from './deposit-screenshot';
import { ReviewForm } from './review-form';
import { ENDPOINTS, type TransferKind } from './transfer';
import { TransferFacts } from './transfer-facts';

interface TransferDialogProps {
  kind: TransferKind;
  id: string;
  onClose: () => void;
}

/** Follows the transfer even when a change takes it out of the list behind it. */
export function TransferDialog({ kind, id, onClose }: TransferDialogProps) {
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
      {(transfer) => {
        const isOwn = transfer.sender.id === adminId;
        const isPending = transfer.status === 'pending';
        return (
          <>
            <TransferFacts kind={kind} transfer={transfer} />
            {kind === 'deposits' && <DepositScreenshot id={id} />}
            {isPending && isOwn && <Alert type="info" showIcon title={t('review.own')} />}
            {isPending && !isOwn && <ReviewForm kind={kind} transfer={transfer} onDone={onClose} />}
          </>
        );
      }}
    </RecordDialog>
  );
}

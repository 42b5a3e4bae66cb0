import { Alert, Flex, Modal } from 'antd';
import { useAccount } from '../../../shared/session/session-context';
import { useTexts } from '../texts';
import { DepositScreenshot } from './deposit-screenshot';
import { ReviewForm } from './review-form';
import type { Transfer, TransferKind } from './transfer';
import { TransferFacts } from './transfer-facts';

interface TransferDialogProps {
  kind: TransferKind;
  transfer: Transfer;
  onClose: () => void;
}

export function TransferDialog({ kind, transfer, onClose }: TransferDialogProps) {
  const t = useTexts();
  const isOwn = useAccount().profile.id === transfer.sender.id;
  const isPending = transfer.status === 'pending';
  return (
    <Modal open centered title={t(`${kind}.dialog`)} footer={null} onCancel={onClose}>
      <Flex vertical gap={20} style={{ marginTop: 16 }}>
        <TransferFacts kind={kind} transfer={transfer} />
        {kind === 'deposits' && <DepositScreenshot id={transfer.id} />}
        {isPending && isOwn && <Alert type="info" showIcon title={t('review.own')} />}
        {isPending && !isOwn && <ReviewForm kind={kind} transfer={transfer} onDone={onClose} />}
      </Flex>
    </Modal>
  );
}

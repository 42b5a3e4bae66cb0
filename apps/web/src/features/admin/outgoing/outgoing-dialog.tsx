import { shortId } from '@sanaga/domain';
import { Alert, Flex, Modal } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import { OutgoingStatusTag } from '../../../shared/payments/outgoing-status-tag';
import { useProviderName } from '../../../shared/payments/use-provider-name';
import { useAccount } from '../../../shared/session/session-context';
import { Fact, Facts } from '../../../shared/ui/facts';
import { isRefund, type Outgoing, type OutgoingKind } from './outgoing';
import { PayoutForm } from './payout-form';
import { RefundForm } from './refund-form';
import { TakeOver } from './take-over';
import { useTexts } from './texts';

interface OutgoingDialogProps {
  kind: OutgoingKind;
  outgoing: Outgoing;
  onClose: () => void;
}

export function OutgoingDialog({ kind, outgoing, onClose }: OutgoingDialogProps) {
  const t = useTexts();
  const providerOf = useProviderName();
  const { francs, dayAndTime } = useFormats();
  const { recipient, status, failure } = outgoing;
  const isOwn = useAccount().profile.id === recipient.id;
  const form = isRefund(outgoing) ? (
    <RefundForm refund={outgoing} onDone={onClose} />
  ) : (
    <PayoutForm payout={outgoing} onDone={onClose} />
  );
  return (
    <Modal open centered title={t(`${kind}.dialog`)} footer={null} onCancel={onClose}>
      <Flex vertical gap={20} style={{ marginTop: 16, overflowWrap: 'anywhere' }}>
        <Facts>
          <Fact label={t(`${kind}.recipient`)}>{recipient.name ?? recipient.email}</Fact>
          <Fact label={t('amount')}>{francs(outgoing.amountCents, 'CFA')}</Fact>
          <Fact label={t('to')}>{providerOf(outgoing)}</Fact>
          <Fact label={t('phone')}>{outgoing.phoneNumber}</Fact>
          {isRefund(outgoing) ? (
            <>
              <Fact label={t('refunds.request')}>{shortId(outgoing.requestId)}</Fact>
              <Fact label={t('refunds.reason')}>{t(`refunds.reasons.${outgoing.reason}`)}</Fact>
              <Fact label={t('refunds.payment')}>{outgoing.paymentReference}</Fact>
            </>
          ) : (
            <Fact label={t('payouts.notes')}>{outgoing.adminNotes}</Fact>
          )}
          <Fact label={t('date')}>{dayAndTime(outgoing.createdAt)}</Fact>
          <Fact label={t('status')}>
            <OutgoingStatusTag status={status} />
          </Fact>
          <Fact label={t('reference')}>{outgoing.outgoingReference}</Fact>
        </Facts>
        {status === 'pending' && failure && (
          <Alert
            type="warning"
            showIcon
            title={failure === 'TAKEN_OVER' ? t('takeOver.warning') : t('failed', { failure })}
          />
        )}
        {status === 'pending' && (isOwn ? <Alert type="info" showIcon title={t('own')} /> : form)}
        {status === 'sending' && !isOwn && <TakeOver outgoing={outgoing} onDone={onClose} />}
      </Flex>
    </Modal>
  );
}

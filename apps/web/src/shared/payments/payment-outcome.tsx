import { Alert, Flex } from 'antd';
import type { Payment } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { useTexts } from './texts';
import { useProviderName } from './use-provider-name';

const TONES = {
  pending: 'info',
  rejected: 'error',
  short: 'warning',
  returned: 'warning',
  excess: 'info',
  approved: 'success',
} as const;

function outcomeOf({ status, amountCents, receivedCents, refundCents }: Payment) {
  if (status !== 'approved' || refundCents === 0) return status;
  if (refundCents !== receivedCents) return 'excess';
  return receivedCents < amountCents ? 'short' : 'returned';
}

export function PaymentOutcome({ payment, isPayable }: { payment: Payment; isPayable: boolean }) {
  const t = useTexts();
  const providerOf = useProviderName();
  const { francs } = useFormats();
  const outcome = outcomeOf(payment);
  const facts = {
    provider: providerOf(payment),
    reference: payment.transactionReference,
    total: francs(payment.amountCents),
    received: francs(payment.receivedCents ?? 0),
    refund: francs(payment.refundCents),
  };
  return (
    <Alert
      type={TONES[outcome]}
      showIcon
      title={t(`outcome.${outcome}.title`)}
      description={
        <Flex vertical gap={8} style={{ overflowWrap: 'anywhere' }}>
          {t(`outcome.${outcome}.text`, facts)}
          {outcome === 'short' && isPayable && <span>{t('payInFull')}</span>}
          {payment.adminNotes && <strong>{t('note', { note: payment.adminNotes })}</strong>}
        </Flex>
      }
    />
  );
}

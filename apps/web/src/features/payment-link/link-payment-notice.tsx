import { Alert } from 'antd';
import type { LinkPayment } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { CheckoutNotice } from '../../shared/payments/checkout';
import { useTexts } from './texts';

const TONES = {
  pending: 'info',
  rejected: 'error',
  approved: 'success',
  refunded: 'warning',
} as const;

/** How the payer's own payment stands. */
export function LinkPaymentNotice({ payment }: { payment: LinkPayment }) {
  const t = useTexts();
  const { francs } = useFormats();
  const { method, status, refundCents } = payment;
  if (method !== 'transfer' && status !== 'approved') return <CheckoutNotice checkout={payment} />;
  const news = refundCents > 0 ? 'refunded' : status;
  return (
    <Alert
      showIcon
      type={TONES[news]}
      title={t(`payment.${news}.title`, { refund: francs(refundCents) })}
      description={t(`payment.${news}.text`)}
    />
  );
}

import { Alert } from 'antd';
import type { Payment } from '../../api/api.generated';
import { CheckoutNotice } from './checkout';
import { PaymentOutcome } from './payment-outcome';
import { useTexts } from './texts';

/** Says how each of these payments stands. */
export function PaymentNotices({
  payments,
  isPayable,
}: {
  payments: Payment[];
  isPayable: boolean;
}) {
  const t = useTexts();
  return payments.map((payment) => {
    const { id, method, status, linkId } = payment;
    // The customer did not send it, so advice on what to do next would be for someone else.
    if (linkId) {
      const refunds = payment.refundCents > 0;
      const news = status === 'approved' && refunds ? 'refunded' : status;
      return <Alert key={id} type="info" showIcon title={t(`link.payment.${news}`)} />;
    }
    return method === 'transfer' || status === 'approved' ? (
      <PaymentOutcome key={id} payment={payment} isPayable={isPayable} />
    ) : (
      <CheckoutNotice key={id} checkout={payment} />
    );
  });
}

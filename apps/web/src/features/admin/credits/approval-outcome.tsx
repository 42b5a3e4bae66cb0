import { Alert } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from '../texts';
import { isForRequest, type IncomingPayment } from './payment';

function outcomeOf(payment: IncomingPayment, receivedCents: number) {
  const isAsStated = receivedCents === payment.amountCents;
  if (!isForRequest(payment)) return isAsStated ? 'credited' : 'creditedOtherwise';
  if (!payment.isAwaited) return 'unawaited';
  if (isAsStated) return 'exact';
  return receivedCents < payment.amountCents ? 'short' : 'excess';
}

/** Says where the money will go, before an approval that cannot be taken back. */
export function ApprovalOutcome({
  payment,
  receivedCents,
}: {
  payment: IncomingPayment;
  receivedCents: number;
}) {
  const t = useTexts();
  const { francs } = useFormats();
  const outcome = outcomeOf(payment, receivedCents);
  return (
    <Alert
      showIcon
      role="status"
      type={outcome === 'exact' || outcome === 'credited' ? 'info' : 'warning'}
      style={{ marginBottom: 20 }}
      title={t(`outcomes.${outcome}`, {
        received: francs(receivedCents, 'CFA'),
        stated: francs(payment.amountCents, 'CFA'),
        difference: francs(Math.abs(receivedCents - payment.amountCents), 'CFA'),
      })}
    />
  );
}

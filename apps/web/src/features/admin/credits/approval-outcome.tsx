import { Alert } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useTexts } from '../texts';
import { isPayment, type Transfer } from './transfer';

function outcomeOf(transfer: Transfer, receivedCents: number) {
  const isAsStated = receivedCents === transfer.amountCents;
  if (!isPayment(transfer)) return isAsStated ? 'credited' : 'creditedOtherwise';
  if (!transfer.isAwaited) return 'unawaited';
  if (isAsStated) return 'exact';
  return receivedCents < transfer.amountCents ? 'short' : 'excess';
}

/** Says where the money will go, before an approval that cannot be taken back. */
export function ApprovalOutcome({
  transfer,
  receivedCents,
}: {
  transfer: Transfer;
  receivedCents: number;
}) {
  const t = useTexts();
  const { francs } = useFormats();
  const outcome = outcomeOf(transfer, receivedCents);
  return (
    <Alert
      showIcon
      role="status"
      type={outcome === 'exact' || outcome === 'credited' ? 'info' : 'warning'}
      style={{ marginBottom: 20 }}
      title={t(`outcomes.${outcome}`, {
        received: francs(receivedCents, 'CFA'),
        stated: francs(transfer.amountCents, 'CFA'),
        difference: francs(Math.abs(receivedCents - transfer.amountCents), 'CFA'),
      })}
    />
  );
}

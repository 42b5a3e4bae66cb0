import { shortId } from '@sanaga/domain';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useProviderName } from '../../../shared/payments/use-provider-name';
import { Fact, Facts } from '../../../shared/ui/facts';
import { ReviewStatusTag } from '../../../shared/ui/status-tags';
import { PersonCell } from '../lists/cells';
import { useTexts } from '../texts';
import { isPayment, type Transfer, type TransferKind } from './transfer';

export function TransferFacts({ kind, transfer }: { kind: TransferKind; transfer: Transfer }) {
  const t = useTexts();
  const providerOf = useProviderName();
  const { francs, dayAndTime } = useFormats();
  const { sender, receivedCents, reviewedAt } = transfer;
  const payment = isPayment(transfer) ? transfer : undefined;
  const amount = (cents?: number | null) => (cents ? francs(cents, 'CFA') : null);

  return (
    <Facts>
      <Fact label={t(`${kind}.sender`)}>
        <PersonCell person={sender} by={payment ? 'email' : 'agentCode'} />
      </Fact>
      <Fact label={t('requests.request')}>{payment && shortId(payment.requestId)}</Fact>
      <Fact label={t('review.statedAmount')}>{amount(transfer.amountCents)}</Fact>
      <Fact label={t('review.received')}>{amount(receivedCents)}</Fact>
      <Fact label={t('review.owedBack')}>{amount(payment?.refundCents)}</Fact>
      <Fact label={t('credits.provider')}>{providerOf(transfer)}</Fact>
      <Fact label={t('credits.phone')}>{transfer.phoneNumber}</Fact>
      <Fact label={t('credits.reference')}>{transfer.transactionReference}</Fact>
      <Fact label={t('date')}>{dayAndTime(transfer.createdAt)}</Fact>
      <Fact label={t('status')}>{reviewedAt && <ReviewStatusTag status={transfer.status} />}</Fact>
      <Fact label={t('review.reviewedAt')}>{reviewedAt && dayAndTime(reviewedAt)}</Fact>
      <Fact label={t('review.notes')}>{transfer.adminNotes}</Fact>
    </Facts>
  );
}

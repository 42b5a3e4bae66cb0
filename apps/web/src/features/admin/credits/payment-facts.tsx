import { useFormats } from '../../../shared/i18n/use-formats';
import { useProviderName } from '../../../shared/payments/use-provider-name';
import { Fact, Facts } from '../../../shared/ui/facts';
import { ReviewStatusTag } from '../../../shared/ui/status-tags';
import { PersonCell } from '../lists/cells';
import { OrderReference } from '../lists/order-reference';
import { useTexts } from '../texts';
import { isForRequest, type IncomingPayment, type PaymentKind } from './payment';

export function PaymentFacts({ kind, payment }: { kind: PaymentKind; payment: IncomingPayment }) {
  const t = useTexts();
  const providerOf = useProviderName();
  const { francs, dayAndTime } = useFormats();
  const { sender, receivedCents, reviewedAt } = payment;
  const forRequest = isForRequest(payment) ? payment : undefined;
  const amount = (cents?: number | null) => (cents ? francs(cents, 'CFA') : null);

  return (
    <Facts>
      <Fact label={t(`${kind}.sender`)}>
        <PersonCell person={sender} by={forRequest ? 'email' : 'agentCode'} />
      </Fact>
      <Fact label={t('order')}>{forRequest && <OrderReference of={forRequest} />}</Fact>
      <Fact label={t('review.statedAmount')}>{amount(payment.amountCents)}</Fact>
      <Fact label={t('review.received')}>{amount(receivedCents)}</Fact>
      <Fact label={t('review.owedBack')}>{amount(forRequest?.refundCents)}</Fact>
      <Fact label={t('credits.provider')}>{providerOf(payment)}</Fact>
      <Fact label={t('credits.phone')}>{payment.phoneNumber}</Fact>
      <Fact label={t('credits.reference')}>{payment.transactionReference}</Fact>
      <Fact label={t('date')}>{dayAndTime(payment.createdAt)}</Fact>
      <Fact label={t('status')}>{reviewedAt && <ReviewStatusTag status={payment.status} />}</Fact>
      <Fact label={t('review.reviewedAt')}>{reviewedAt && dayAndTime(reviewedAt)}</Fact>
      <Fact label={t('review.notes')}>{payment.adminNotes}</Fact>
    </Facts>
  );
}

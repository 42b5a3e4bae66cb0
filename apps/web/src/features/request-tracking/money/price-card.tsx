import { Button, Card } from 'antd';
import { useDialogs } from '../../../shared/actions/use-dialogs';
import { useFormats } from '../../../shared/i18n/use-formats';
import { DisputeDialog } from '../../../shared/request-detail/dispute-dialog';
import type { RequestProps } from '../../../shared/request-detail/reader';
import { useOwnOutcome } from '../../../shared/request-detail/use-own-outcome';
import { Money } from '../../../shared/ui/money';
import { Section } from '../../../shared/ui/section';
import { PaymentStatusTag } from '../../../shared/ui/status-tags';
import { useTexts } from '../texts';
import { Cancel } from './cancel';

/** What one of an order's several documents costs. The parcels are the order's, and left out. */
export function PriceCard({ request }: RequestProps) {
  const t = useTexts();
  const { francs } = useFormats();
  const { money } = useOwnOutcome(request);
  const dialogs = useDialogs<'dispute'>();
  const { id, actions, paymentStatus } = request;
  const cents = request.totalCents - request.shippingCents;
  const effect =
    paymentStatus === 'held'
      ? t('cancel.partRefund', { amount: francs(cents) })
      : t('cancel.partUnpaid');
  return (
    <Card>
      <Section title={t('price.title')} extra={<PaymentStatusTag status={money} />}>
        <strong>
          <Money cents={cents} />
        </strong>
        <div>{t('price.text')}</div>
        {actions.includes('cancel') && <Cancel what="request" id={id} effect={effect} />}
        {actions.includes('open_dispute') && (
          <Button onClick={() => dialogs.open('dispute')}>{t('openDispute')}</Button>
        )}
      </Section>
      <DisputeDialog request={request} {...dialogs.control('dispute')} />
    </Card>
  );
}

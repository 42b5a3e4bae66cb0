import { Button, Card, Divider } from 'antd';
import { useDialogs } from '../../shared/actions/use-dialogs';
import { isCalledOff } from '../../shared/payments/payment-news';
import { ReportLateTransfer } from '../../shared/payments/report-late-transfer';
import { DisputeDialog } from '../../shared/request-detail/dispute-dialog';
import type { RequestProps } from '../../shared/request-detail/reader';
import { useOwnOutcome } from '../../shared/request-detail/use-own-outcome';
import { Fact, Facts } from '../../shared/ui/facts';
import { Money } from '../../shared/ui/money';
import { Section } from '../../shared/ui/section';
import { PaymentStatusTag } from '../../shared/ui/status-tags';
import { CancelRequest } from './cancel-request';
import { MoneyNews } from './money-news';
import { PaperButton } from './papers/paper-button';
import { useTexts } from './texts';

/** Where the money is, and the ways to get it back. */
export function MoneyCard({ request }: RequestProps) {
  const t = useTexts();
  const outcome = useOwnOutcome(request);
  const dialogs = useDialogs<'dispute'>();
  const { paymentStatus, actions } = request;
  return (
    <Card>
      <Section title={t('money.title')} extra={<PaymentStatusTag status={outcome.money} />}>
        <MoneyNews request={request} outcome={outcome} />
        <Divider style={{ margin: 0 }} />
        <Facts>
          <Fact label={t('money.document')}>
            <Money cents={request.priceCents} />
          </Fact>
          <Fact label={t('money.express')}>
            {request.express && <Money cents={request.expressCents} />}
          </Fact>
          <Fact label={t('money.shipping')}>
            <Money cents={request.shippingCents} />
          </Fact>
          <Fact label={t('money.total')}>
            <strong>
              <Money cents={request.totalCents} />
            </strong>
          </Fact>
          <Fact label={t('money.refund')}>
            {request.refundedCents > 0 && <Money cents={request.refundedCents} />}
          </Fact>
        </Facts>
        {request.history.some(({ change }) => change === 'paid') && (
          <PaperButton id={request.id} paper="receipt" />
        )}
        {actions.includes('cancel') && <CancelRequest request={request} />}
        {actions.includes('open_dispute') && (
          <Button onClick={() => dialogs.open('dispute')}>{t('openDispute')}</Button>
        )}
        {paymentStatus !== 'unpaid' && !isCalledOff(request) && (
          <ReportLateTransfer requestId={request.id} wording="paidTwice" />
        )}
      </Section>
      <DisputeDialog request={request} {...dialogs.control('dispute')} />
    </Card>
  );
}

import { Alert, Card, Flex } from 'antd';
import {
  useListRequestPaymentsQuery,
  useListRequestRefundsQuery,
  type RequestDetails,
} from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { QueryView } from '../queries/query-view';
import { CheckoutNotice } from './checkout';
import { PayByProvider } from './pay-by-provider';
import { PayByTransfer } from './pay-by-transfer';
import {
  isCalledOff,
  isOpenPrompt,
  isStandingRejection,
  isUnderReview,
  worthTelling,
} from './payment-news';
import { PaymentOutcome } from './payment-outcome';
import { RefundNotice } from './refund-notice';
import { ReportLateTransfer } from './report-late-transfer';
import { useTexts } from './texts';

/** For a request's customer: how to pay, and what became of each payment. */
export function PaymentPanel({ request }: { request: RequestDetails }) {
  const t = useTexts();
  const { francs } = useFormats();
  const query = useListRequestPaymentsQuery({ id: request.id });
  const refunds = useListRequestRefundsQuery({ id: request.id }).currentData?.items ?? [];
  const isPayable = request.actions.includes('pay');

  return (
    <QueryView query={query}>
      {({ items: payments }) => {
        // An approval reaches the payment a moment before it reaches the request.
        const isUnderWay = payments.some(
          (payment) => isUnderReview(payment) || (payment.receivedCents ?? 0) > payment.refundCents,
        );
        const told = worthTelling(payments, isPayable);
        const offersRefund =
          !isPayable &&
          (isCalledOff(request) || payments.some((each) => isStandingRejection(each, payments)));
        const isHeld =
          request.paymentStatus === 'held' && request.status === 'pending' && !request.isFrozen;
        const hasNews = isHeld || told.length + refunds.length > 0;
        if (!isPayable && !offersRefund && !hasNews) return null;
        return (
          <Card title={t('title')}>
            <Flex vertical gap={16}>
              {isHeld && (
                <Alert
                  type="success"
                  showIcon
                  title={t('received')}
                  description={t('held', { amount: francs(request.totalCents) })}
                />
              )}
              {told.map((payment) =>
                payment.method === 'transfer' || payment.status === 'approved' ? (
                  <PaymentOutcome key={payment.id} payment={payment} isPayable={isPayable} />
                ) : (
                  <CheckoutNotice key={payment.id} checkout={payment} />
                ),
              )}
              {refunds.map((refund) => (
                <RefundNotice key={refund.id} refund={refund} />
              ))}
              {offersRefund && (
                <Flex vertical align="start" gap={8}>
                  {t('late.question')}
                  <ReportLateTransfer requestId={request.id} wording="report" />
                </Flex>
              )}
              {isPayable && !isUnderWay && (
                <>
                  <PayByProvider request={request} isPromptOpen={payments.some(isOpenPrompt)} />
                  <PayByTransfer request={request} />
                </>
              )}
            </Flex>
          </Card>
        );
      }}
    </QueryView>
  );
}

import { Alert, Card, Flex } from 'antd';
import {
  useListRequestPaymentsQuery,
  useListRequestRefundsQuery,
  type Payment,
  type RequestDetails,
} from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { QueryView } from '../queries/query-view';
import { CheckoutNotice } from './checkout';
import { PayByProvider } from './pay-by-provider';
import { PayByTransfer } from './pay-by-transfer';
import { PaymentOutcome } from './payment-outcome';
import { RefundNotice } from './refund-notice';
import { useTexts } from './texts';

/** A provider's page can be left unpaid, so an open one must not block the other ways to pay. */
const isUnderReview = ({ method, status }: Payment) =>
  method === 'transfer' && status === 'pending';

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
        const worthTelling = payments.filter(
          (payment, age) =>
            isUnderReview(payment) || payment.refundCents > 0 || (isPayable && age === 0),
        );
        const isHeld =
          request.paymentStatus === 'held' && request.status === 'pending' && !request.isFrozen;
        if (!isPayable && !isHeld && worthTelling.length + refunds.length === 0) return null;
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
              {worthTelling.map((payment) =>
                payment.method === 'transfer' || payment.status === 'approved' ? (
                  <PaymentOutcome key={payment.id} payment={payment} />
                ) : (
                  <CheckoutNotice key={payment.id} checkout={payment} />
                ),
              )}
              {refunds.map((refund) => (
                <RefundNotice key={refund.id} refund={refund} />
              ))}
              {isPayable && !isUnderWay && (
                <>
                  <PayByProvider request={request} />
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

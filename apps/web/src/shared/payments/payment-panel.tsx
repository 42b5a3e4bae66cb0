import { Alert, Card, Flex } from 'antd';
import { useListRequestPaymentsQuery, type RequestDetails } from '../../api/api.generated';
import { useFormats } from '../i18n/use-formats';
import { QueryView } from '../queries/query-view';
import { PayByTransfer } from './pay-by-transfer';
import { PaymentOutcome } from './payment-outcome';
import { useTexts } from './texts';

/** For a request's customer: how to pay, and what became of each payment. */
export function PaymentPanel({ request }: { request: RequestDetails }) {
  const t = useTexts();
  const { francs } = useFormats();
  const query = useListRequestPaymentsQuery({ id: request.id });
  const isPayable = request.actions.includes('pay');

  return (
    <QueryView query={query}>
      {({ items: payments }) => {
        // An approval reaches the payment a moment before it reaches the request.
        const isUnderWay = payments.some(
          ({ status, receivedCents, refundCents }) =>
            status === 'pending' || (receivedCents ?? 0) > refundCents,
        );
        const worthTelling = payments.filter(
          ({ status, refundCents }, age) =>
            status === 'pending' || refundCents > 0 || (isPayable && age === 0),
        );
        const isHeld = request.paymentStatus === 'held' && request.status === 'pending';
        if (!isPayable && !isHeld && worthTelling.length === 0) return null;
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
              {worthTelling.map((payment) => (
                <PaymentOutcome key={payment.id} payment={payment} />
              ))}
              {isPayable && !isUnderWay && <PayByTransfer request={request} />}
            </Flex>
          </Card>
        );
      }}
    </QueryView>
  );
}

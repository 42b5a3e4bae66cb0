import { FileSearchOutlined } from '@ant-design/icons';
import { outcomeOf } from '@sanaga/domain';
import { Card, Flex } from 'antd';
import { useParams } from 'react-router-dom';
import {
  useGetOrderQuery,
  useGetRequestQuery,
  type RequestDetails,
} from '../../../api/api.generated';
import { toFailure } from '../../../api/failure';
import { PaymentPanel } from '../../../shared/payments/payment-panel';
import { QueryView } from '../../../shared/queries/query-view';
import { EndingNotice } from '../../../shared/request-detail/ending-notice';
import { LinkButton } from '../../../shared/ui/link-button';
import { NoticePage } from '../../../shared/ui/notice-page';
import { PageHeader } from '../../../shared/ui/page-header';
import { EscrowPromise } from '../escrow-promise';
import styles from '../ordering.module.css';
import { useTexts } from '../texts';
import { OrderSummary } from './order-summary';

function NotFound() {
  const t = useTexts();
  return (
    <NoticePage
      icon={<FileSearchOutlined />}
      tone="warning"
      title={t('confirmation.notFound')}
      text={t('confirmation.notFoundText')}
      actions={
        <LinkButton type="primary" to="/dashboard">
          {t('confirmation.dashboard')}
        </LinkButton>
      }
    />
  );
}

function Confirmation({ request }: { request: RequestDetails }) {
  const t = useTexts();
  const order = useGetOrderQuery({ id: request.orderId });
  const isPayable = request.actions.includes('pay');
  const { ending, ...outcome } = outcomeOf(request);
  const stepsAhead = outcome.stepsAhead.filter(
    (step) => step !== 'delivery' || request.deliveryMethod === 'courier',
  );
  return (
    <>
      <PageHeader
        title={t(ending ? 'summary.title' : 'confirmation.title')}
        subtitle={isPayable && t('confirmation.awaitsPayment')}
      />
      <div className={styles.columns}>
        <Flex vertical gap={16}>
          {ending && <EndingNotice ending={ending} />}
          <QueryView query={order}>{(own) => <PaymentPanel order={own} />}</QueryView>
          {stepsAhead.length > 0 && (
            <Card title={t('confirmation.next')}>
              <Flex vertical gap={16}>
                <ol className={`marked ${styles.nextSteps}`}>
                  {stepsAhead.map((step) => (
                    <li key={step}>{t(`confirmation.steps.${step}`)}</li>
                  ))}
                </ol>
                <EscrowPromise />
              </Flex>
            </Card>
          )}
        </Flex>
        <Flex vertical gap={12}>
          <OrderSummary request={request} />
          <LinkButton type={isPayable ? 'default' : 'primary'} to={`/requests/${request.id}`}>
            {t('confirmation.details')}
          </LinkButton>
          <LinkButton to="/dashboard">{t('confirmation.dashboard')}</LinkButton>
          <LinkButton to="/request/new">{t('confirmation.another')}</LinkButton>
        </Flex>
      </div>
    </>
  );
}

export function ConfirmationPage() {
  const t = useTexts();
  const { requestId = '' } = useParams();
  const query = useGetRequestQuery({ id: requestId });
  const isMalformedId = toFailure(query.error).code === 'validation_failed';
  if (isMalformedId) return <NotFound />;
  return (
    <QueryView query={query} notFound={<NotFound />} failureTitle={t('confirmation.loadFailed')}>
      {(request) => <Confirmation request={request} />}
    </QueryView>
  );
}

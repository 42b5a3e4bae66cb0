import { ArrowLeftOutlined, FileSearchOutlined } from '@ant-design/icons';
import { shortId } from '@sanaga/domain';
import { Card, Flex } from 'antd';
import { useParams } from 'react-router-dom';
import { useGetRequestQuery } from '../../api/api.generated';
import { toFailure } from '../../api/failure';
import { useFormats } from '../../shared/i18n/use-formats';
import { PaymentPanel } from '../../shared/payments/payment-panel';
import { QueryView } from '../../shared/queries/query-view';
import type { ReadRequestProps, RequestProps } from '../../shared/request-detail/reader';
import { RequestDetail } from '../../shared/request-detail/request-detail';
import { RequestTags } from '../../shared/request-detail/request-tags';
import { Thread } from '../../shared/request-detail/thread/thread';
import { useAccount } from '../../shared/session/session-context';
import { LinkButton } from '../../shared/ui/link-button';
import { NoticePage } from '../../shared/ui/notice-page';
import { PageHeader } from '../../shared/ui/page-header';
import { Section } from '../../shared/ui/section';
import { DigitalCopies } from './digital-copies';
import { MoneyCard } from './money-card';
import { NextStep } from './next-step';
import { AuthorisationCard } from './papers/authorisation-card';
import styles from './request-page.module.css';
import { SummaryCard } from './summary-card';
import { useTexts } from './texts';

export function RequestPage() {
  const t = useTexts();
  const formats = useFormats();
  const { viewer } = useAccount();
  const { id = '' } = useParams();
  const query = useGetRequestQuery({ id });
  // A link that was cut short is no id at all.
  if (query.error && toFailure(query.error).code === 'validation_failed') return <NotFound />;

  return (
    <QueryView query={query} failureTitle={t('loadFailed')} notFound={<NotFound />}>
      {(request) => (
        <>
          <PageHeader
            title={formats.localize(request.documentType).name}
            subtitle={t('reference', { id: shortId(request.id) })}
            extra={<RequestTags request={request} />}
          />
          {/* Only the agent and admins are given the client's contact details. */}
          {request.clientContact ? (
            <DetailCard request={request} reader={viewer.isAdmin ? 'admin' : 'agent'} />
          ) : (
            <CustomerView key={request.id} request={request} />
          )}
        </>
      )}
    </QueryView>
  );
}

function CustomerView({ request }: RequestProps) {
  const t = useTexts();
  return (
    <div className={styles.columns}>
      <Flex vertical gap={16}>
        <PaymentPanel request={request} />
        <NextStep request={request} />
        <DigitalCopies request={request} />
        <DetailCard request={request} reader="customer" />
      </Flex>
      <Flex vertical gap={16} className={styles.aside}>
        <MoneyCard request={request} />
        <AuthorisationCard key={request.agentCode} request={request} />
        <SummaryCard request={request} />
      </Flex>
      <Flex vertical gap={16}>
        <Card>
          <Section title={t('messages')}>
            <Thread requestId={request.id} />
          </Section>
        </Card>
        <Flex>
          <LinkButton to="/requests" icon={<ArrowLeftOutlined aria-hidden />}>
            {t('back')}
          </LinkButton>
        </Flex>
      </Flex>
    </div>
  );
}

function DetailCard(props: ReadRequestProps) {
  return (
    <Card styles={{ body: { paddingTop: 4 } }}>
      <RequestDetail {...props} />
    </Card>
  );
}

function NotFound() {
  const t = useTexts();
  return (
    <NoticePage
      icon={<FileSearchOutlined />}
      title={t('notFound')}
      text={t('notFoundText')}
      actions={
        <>
          <LinkButton to="/requests" type="primary">
            {t('back')}
          </LinkButton>
          <LinkButton to="/dashboard">{t('toDashboard')}</LinkButton>
        </>
      }
    />
  );
}

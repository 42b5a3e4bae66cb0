import { ArrowLeftOutlined, FileSearchOutlined } from '@ant-design/icons';
import { shortId } from '@sanaga/domain';
import { Card, Flex } from 'antd';
import { useParams } from 'react-router-dom';
import { useGetRequestQuery } from '../../api/api.generated';
import { toFailure } from '../../api/failure';
import { useFormats } from '../../shared/i18n/use-formats';
import { PaymentPanel } from '../../shared/payments/payment-panel';
import { QueryView } from '../../shared/queries/query-view';
import { RequestDetail } from '../../shared/request-detail/request-detail';
import { RequestTags } from '../../shared/request-detail/request-tags';
import { LinkButton } from '../../shared/ui/link-button';
import { NoticePage } from '../../shared/ui/notice-page';
import { PageHeader } from '../../shared/ui/page-header';
import { DigitalCopies } from './digital-copies';
import { MoneyCard } from './money-card';
import { NextStep } from './next-step';
import styles from './request-page.module.css';
import { SummaryCard } from './summary-card';
import { useTexts } from './texts';

export function RequestPage() {
  const t = useTexts();
  const formats = useFormats();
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
          <div className={styles.columns}>
            <Flex vertical gap={16}>
              <PaymentPanel request={request} />
              <NextStep request={request} />
              <DigitalCopies request={request} />
              <Card styles={{ body: { paddingTop: 4 } }}>
                <RequestDetail request={request} reader="customer" />
              </Card>
            </Flex>
            <Flex vertical gap={16}>
              <MoneyCard request={request} />
              <SummaryCard request={request} />
              <LinkButton to="/requests" icon={<ArrowLeftOutlined aria-hidden />}>
                {t('back')}
              </LinkButton>
            </Flex>
          </div>
        </>
      )}
    </QueryView>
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

import { outcomeOf, shortId } from '@sanaga/domain';
import { Flex, Tag } from 'antd';
import type { RequestSummary } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { useOwnOutcome } from '../../shared/request-detail/use-own-outcome';
import { LinkButton } from '../../shared/ui/link-button';
import type { RecordColumn } from '../../shared/ui/record-cards';
import { RecordList } from '../../shared/ui/record-list';
import { PaymentStatusTag, RequestStatusTag } from '../../shared/ui/status-tags';
import { useTexts } from './texts';

function MoneyTag({ request }: { request: RequestSummary }) {
  const { money } = useOwnOutcome(request);
  return <PaymentStatusTag status={money} />;
}

export function RequestTable({ label, requests }: { label: string; requests: RequestSummary[] }) {
  const t = useTexts();
  const { localize, day } = useFormats();
  const columns: RecordColumn<RequestSummary>[] = [
    { title: t('column.id'), render: ({ id }) => `#${shortId(id)}` },
    {
      title: t('column.type'),
      card: 'title',
      render: ({ documentType }) => localize(documentType).name,
    },
    {
      title: t('column.status'),
      card: 'badge',
      render: (request) => (
        <Flex gap={4} wrap>
          <RequestStatusTag status={outcomeOf(request).status} />
          {request.isDisputed && <Tag color="error">{t('disputed')}</Tag>}
        </Flex>
      ),
    },
    {
      title: t('column.payment'),
      render: (request) => <MoneyTag request={request} />,
    },
    { title: t('column.date'), render: ({ createdAt }) => day(createdAt) },
    {
      title: t('column.actions'),
      card: 'actions',
      align: 'right',
      render: ({ id }) => (
        <LinkButton to={`/requests/${id}`} aria-label={t('viewRequest', { id: shortId(id) })}>
          {t('view')}
        </LinkButton>
      ),
    },
  ];
  return <RecordList label={label} items={requests} columns={columns} />;
}

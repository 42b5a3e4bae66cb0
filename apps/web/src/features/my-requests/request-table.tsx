import { shortId } from '@sanaga/domain';
import { Flex, Tag } from 'antd';
import type { RequestSummary } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { LinkButton } from '../../shared/ui/link-button';
import { RecordList, type RecordColumn } from '../../shared/ui/record-list';
import { PaymentStatusTag, RequestStatusTag } from '../../shared/ui/status-tags';
import { useTexts } from './texts';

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
      render: ({ status, isDisputed }) => (
        <Flex gap={4} wrap>
          <RequestStatusTag status={status} />
          {isDisputed && <Tag color="error">{t('disputed')}</Tag>}
        </Flex>
      ),
    },
    {
      title: t('column.payment'),
      render: ({ paymentStatus }) => <PaymentStatusTag status={paymentStatus} />,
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
  return <RecordList label={label} items={requests} columns={columns} keyOf={({ id }) => id} />;
}

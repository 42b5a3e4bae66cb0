import { Flex, Typography } from 'antd';
import { api, type Deposit } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { useProviderName } from '../../shared/payments/use-provider-name';
import { PagedView } from '../../shared/queries/paged-view';
import { EmptyState } from '../../shared/queries/query-states';
import { usePagedList } from '../../shared/queries/use-paged-list';
import { Money } from '../../shared/ui/money';
import type { RecordColumn } from '../../shared/ui/record-cards';
import { RecordList } from '../../shared/ui/record-list';
import { Section } from '../../shared/ui/section';
import { ReviewStatusTag } from '../../shared/ui/status-tags';
import { useTexts } from './texts';

/** What arrived counts, which is not always what the agent stated. */
function Amount({ amountCents, receivedCents }: Deposit) {
  const t = useTexts();
  const { francs } = useFormats();
  const cents = receivedCents ?? amountCents;
  return (
    <Flex vertical>
      <Money cents={cents} reader="agent" />
      {cents !== amountCents && (
        <Typography.Text type="secondary" style={{ fontWeight: 400 }}>
          {t('history.stated', { amount: francs(amountCents, 'CFA') })}
        </Typography.Text>
      )}
    </Flex>
  );
}

export function DepositHistory() {
  const t = useTexts();
  const providerOf = useProviderName();
  const { dayAndTime } = useFormats();
  const list = usePagedList(api.endpoints.listDeposits, { limit: 5 });
  const columns: RecordColumn<Deposit>[] = [
    { title: t('history.amount'), card: 'title', render: (deposit) => <Amount {...deposit} /> },
    {
      title: t('history.status'),
      card: 'badge',
      render: ({ status }) => <ReviewStatusTag status={status} />,
    },
    {
      title: t('history.provider'),
      render: providerOf,
    },
    { title: t('history.reference'), render: (deposit) => deposit.transactionReference },
    { title: t('history.date'), render: ({ createdAt }) => dayAndTime(createdAt) },
    { title: t('history.notes'), render: ({ adminNotes }) => adminNotes },
  ];
  return (
    <Section title={t('history.title')}>
      <PagedView list={list} empty={<EmptyState text={t('history.none')} />}>
        {(items) => <RecordList label={t('history.title')} items={items} columns={columns} />}
      </PagedView>
    </Section>
  );
}

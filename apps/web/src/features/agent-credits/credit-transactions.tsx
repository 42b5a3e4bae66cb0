import { shortId } from '@sanaga/domain';
import { Typography } from 'antd';
import { api, type CreditTransaction } from '../../api/api.generated';
import { useFormats } from '../../shared/i18n/use-formats';
import { PagedView } from '../../shared/queries/paged-view';
import { EmptyState } from '../../shared/queries/query-states';
import { usePagedList } from '../../shared/queries/use-paged-list';
import { useSharedTexts } from '../../shared/texts';
import { Money } from '../../shared/ui/money';
import type { RecordColumn } from '../../shared/ui/record-cards';
import { RecordList } from '../../shared/ui/record-list';
import { Section } from '../../shared/ui/section';
import { useTexts } from './texts';

export function CreditTransactions() {
  const t = useTexts();
  const shared = useSharedTexts();
  const { dayAndTime } = useFormats();
  const list = usePagedList(api.endpoints.listCreditTransactions, { limit: 10 });
  const title = t('transactions.title');
  const columns: RecordColumn<CreditTransaction>[] = [
    {
      title: t('transactions.kind'),
      card: 'title',
      render: ({ kind }) => shared(`ledgerKind.${kind}`),
    },
    {
      title: t('transactions.request'),
      render: ({ requestId }) => requestId && shortId(requestId),
    },
    { title: t('history.date'), render: ({ createdAt }) => dayAndTime(createdAt) },
    {
      title: t('history.amount'),
      card: 'badge',
      align: 'right',
      render: ({ amountCents }) => (
        <Typography.Text strong type={amountCents > 0 ? 'success' : undefined}>
          {amountCents > 0 && '+'}
          <Money cents={amountCents} reader="agent" />
        </Typography.Text>
      ),
    },
    {
      title: t('transactions.balanceAfter'),
      align: 'right',
      render: ({ balanceAfterCents }) => <Money cents={balanceAfterCents} reader="agent" />,
    },
  ];
  return (
    <Section title={title}>
      <PagedView list={list} empty={<EmptyState text={t('transactions.none')} />}>
        {(items) => <RecordList label={title} items={items} columns={columns} />}
      </PagedView>
    </Section>
  );
}

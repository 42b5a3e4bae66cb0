import { Flex } from 'antd';
import { api, type AdminCreditTransaction } from '../../../api/api.generated';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { useFormats } from '../../../shared/i18n/use-formats';
import { PagedTable } from '../../../shared/queries/paged-table';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { useSharedTexts } from '../../../shared/texts';
import type { RecordColumn } from '../../../shared/ui/record-cards';
import { PersonCell } from '../lists/cells';
import { ListFilters } from '../lists/list-filters';
import { useTexts } from '../texts';
import { SignedCredit } from './signed-credit';

const KINDS = ['deposit', 'claim_fee', 'claim_fee_return', 'earnings_to_credit'] as const;

export function CreditTransactions() {
  const t = useTexts();
  const shared = useSharedTexts();
  const { dayAndTime } = useFormats();
  const [search] = useUrlSearch();
  const [kind, setKind] = useUrlChoice('type', KINDS);
  const list = usePagedList(api.endpoints.listAdminCreditTransactions, { search, kind });

  const columns: RecordColumn<AdminCreditTransaction>[] = [
    {
      title: t('agent'),
      card: 'title',
      render: ({ agent }) => <PersonCell person={agent} by="agentCode" />,
    },
    { title: t('transactions.type'), render: (row) => shared(`ledgerKind.${row.kind}`) },
    { title: t('date'), render: ({ createdAt }) => dayAndTime(createdAt) },
    {
      title: t('amount'),
      align: 'right',
      card: 'badge',
      render: ({ amountCents }) => <SignedCredit cents={amountCents} />,
    },
  ];
  return (
    <Flex vertical gap={16}>
      <ListFilters
        label={t('transactions.type')}
        searchLabel={t('transactions.search')}
        choices={[]}
        moreChoices={KINDS}
        nameOf={(choice) => shared(`ledgerKind.${choice}`)}
        value={kind}
        onChange={setKind}
      >
        <ExportButton sheet="credit-transactions" filters={{ search, kind }} />
      </ListFilters>
      <PagedTable
        list={list}
        empty={t('transactions.none')}
        label={t('transactions.name')}
        columns={columns}
      />
    </Flex>
  );
}

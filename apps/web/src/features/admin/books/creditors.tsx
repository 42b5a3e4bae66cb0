import { api, type Creditor } from '../../../api/api.generated';
import { useUrlChoice } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedTable } from '../../../shared/queries/paged-table';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import type { RecordColumn } from '../../../shared/ui/record-cards';
import { Section } from '../../../shared/ui/section';
import { Choices } from '../lists/choices';
import { Amount, HolderLink } from './cells';
import { useTexts } from './texts';

const GROUPS = ['agents', 'customers'] as const;
const PARTS = {
  agents: ['credit', 'earnings', 'payouts'],
  customers: ['escrow', 'refunds'],
} as const;

export function Creditors() {
  const t = useTexts();
  const [group = 'agents', setGroup] = useUrlChoice('group', GROUPS);
  const list = usePagedList(api.endpoints.listCreditors, { group });
  const columns: RecordColumn<Creditor>[] = [
    {
      title: t('owed.name'),
      card: 'title',
      render: ({ holder }) => <HolderLink holder={holder} />,
    },
    ...PARTS[group].map((part): RecordColumn<Creditor> => ({
      title: t(`owed.${part}`),
      align: 'right',
      render: (owed) => <Amount cents={owed[`${part}Cents`]} />,
    })),
    {
      title: t('total'),
      card: 'badge',
      align: 'right',
      render: ({ totalCents }) => (
        <strong>
          <Amount cents={totalCents} />
        </strong>
      ),
    },
  ];
  return (
    <Section title={t('owed.title')} extra={<ExportButton sheet="creditors" filters={{ group }} />}>
      <Choices
        label={t('owed.title')}
        choices={GROUPS}
        nameOf={(each) => t(`owed.${each}`)}
        value={group}
        onChange={setGroup}
      />
      <PagedTable
        list={list}
        empty={t('owed.none')}
        label={t('owed.title')}
        columns={columns}
        keyOf={({ holder }) => holder.id}
      />
    </Section>
  );
}

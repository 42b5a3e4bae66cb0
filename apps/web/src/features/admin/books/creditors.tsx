import { Segmented } from 'antd';
import { api, type Creditor } from '../../../api/api.generated';
import { useUrlChoice } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedView } from '../../../shared/queries/paged-view';
import { EmptyState } from '../../../shared/queries/query-states';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { RecordList, type RecordColumn } from '../../../shared/ui/record-list';
import { Section } from '../../../shared/ui/section';
import styles from '../lists/lists.module.css';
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
      <div className={styles.choices}>
        <Segmented
          aria-label={t('owed.title')}
          options={GROUPS.map((value) => ({ value, label: t(`owed.${value}`) }))}
          value={group}
          onChange={setGroup}
        />
      </div>
      <PagedView list={list} empty={<EmptyState text={t('owed.none')} />}>
        {(items) => (
          <RecordList
            label={t('owed.title')}
            items={items}
            columns={columns}
            keyOf={({ holder }) => holder.id}
          />
        )}
      </PagedView>
    </Section>
  );
}

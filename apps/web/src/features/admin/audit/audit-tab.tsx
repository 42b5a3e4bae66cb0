import { listAuditActions } from '@sanaga/domain';
import { api, type AuditLogEntry } from '../../../api/api.generated';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedTable } from '../../../shared/queries/paged-table';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import type { RecordColumn } from '../../../shared/ui/record-cards';
import { Section } from '../../../shared/ui/section';
import { Detailed, Moment, PersonCell } from '../lists/cells';
import { ListFilters } from '../lists/list-filters';
import { AuditObject } from './audit-object';
import { useTexts } from './texts';
import { useAuditWording } from './use-audit-wording';

export function AuditTab() {
  const t = useTexts();
  const { nameOfAction, describeFacts } = useAuditWording();
  const [search] = useUrlSearch();
  const [action, setAction] = useUrlChoice('action', listAuditActions());
  const list = usePagedList(api.endpoints.listAuditLog, { search, action });

  const columns: RecordColumn<AuditLogEntry>[] = [
    {
      title: t('action'),
      card: 'title',
      render: (entry) => (
        <Detailed detail={describeFacts(entry.facts)}>{nameOfAction(entry.action)}</Detailed>
      ),
    },
    { title: t('object'), render: (entry) => <AuditObject entry={entry} /> },
    {
      title: t('actor'),
      render: ({ actor }) => (actor ? <PersonCell person={actor} by="email" /> : t('commandLine')),
    },
    { title: t('date'), render: ({ createdAt }) => <Moment instant={createdAt} /> },
  ];
  return (
    <Section
      title={t('title')}
      extra={<ExportButton sheet="audit-log" filters={{ search, action }} />}
    >
      <ListFilters
        label={t('action')}
        searchLabel={t('search')}
        choices={[]}
        moreChoices={listAuditActions()}
        nameOf={nameOfAction}
        value={action}
        onChange={setAction}
      />
      <PagedTable
        list={list}
        failureTitle={t('failed')}
        empty={t('none')}
        label={t('title')}
        columns={columns}
      />
    </Section>
  );
}

import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedTable } from '../../../shared/queries/paged-table';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { Section } from '../../../shared/ui/section';
import { ListFilters } from '../lists/list-filters';
import { useTexts as useAdminTexts } from '../texts';
import { DisputeDialog } from './dispute-dialog';
import { useTexts } from './texts';
import { useDisputeColumns } from './use-dispute-columns';

const GROUPS = ['active', 'pending', 'investigating', 'resolved'] as const;

export function DisputesTab() {
  const t = useTexts();
  const admin = useAdminTexts();
  const [search] = useUrlSearch();
  const [status, setStatus] = useUrlChoice('status', GROUPS);
  const list = usePagedList(api.endpoints.listAdminDisputes, { search, status });
  const [openId, open] = useState<string>();
  const columns = useDisputeColumns(open);
  return (
    <Section
      title={t('title')}
      extra={<ExportButton sheet="disputes" filters={{ search, status }} />}
    >
      <ListFilters
        label={t('status')}
        searchLabel={t('search')}
        choices={GROUPS}
        nameOf={(group) => t(`groups.${group}`)}
        value={status}
        onChange={setStatus}
      />
      <PagedTable
        list={list}
        failureTitle={t('failed')}
        empty={t('none')}
        label={admin('tabs.disputes')}
        columns={columns}
      />
      {openId && <DisputeDialog id={openId} onClose={() => open(undefined)} />}
    </Section>
  );
}

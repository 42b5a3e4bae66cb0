import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedView } from '../../../shared/queries/paged-view';
import { EmptyState } from '../../../shared/queries/query-states';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { Section } from '../../../shared/ui/section';
import { ListFilters } from '../lists/list-filters';
import { DisputeDialog } from './dispute-dialog';
import { DisputeList } from './dispute-list';
import { useTexts } from './texts';

const GROUPS = ['active', 'pending', 'investigating', 'resolved'] as const;

export function DisputesTab() {
  const t = useTexts();
  const [search] = useUrlSearch();
  const [status, setStatus] = useUrlChoice('status', GROUPS);
  const list = usePagedList(api.endpoints.listAdminDisputes, { search, status });
  const [openId, open] = useState<string>();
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
      <PagedView list={list} failureTitle={t('failed')} empty={<EmptyState text={t('none')} />}>
        {(disputes) => <DisputeList disputes={disputes} onOpen={open} />}
      </PagedView>
      {openId && <DisputeDialog id={openId} onClose={() => open(undefined)} />}
    </Section>
  );
}

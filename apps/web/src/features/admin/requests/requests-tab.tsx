import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { PagedView } from '../../../shared/queries/paged-view';
import { EmptyState } from '../../../shared/queries/query-states';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { Section } from '../../../shared/ui/section';
import { RequestDetailDialog } from '../../../shared/request-detail/request-detail-dialog';
import { Decisions } from '../decisions/decisions';
import { ListFilters } from '../lists/list-filters';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { useTexts } from '../texts';
import { RequestList } from './request-list';

const STATUSES = ['needs_decision', 'pending', 'active', 'delivered'] as const;

export function RequestsTab() {
  const t = useTexts();
  const [search] = useUrlSearch();
  const [status, setStatus] = useUrlChoice('status', STATUSES);
  const list = usePagedList(api.endpoints.listAdminRequests, { search, status });
  const [openId, open] = useState<string>();
  return (
    <Section title={t('requests.title')}>
      <ListFilters
        label={t('status')}
        searchLabel={t('requests.search')}
        choices={STATUSES}
        nameOf={(choice) => t(`requests.groups.${choice}`)}
        value={status}
        onChange={setStatus}
      />
      <PagedView
        list={list}
        failureTitle={t('requests.failed')}
        empty={<EmptyState text={t('requests.none')} />}
      >
        {(requests) => <RequestList requests={requests} onOpen={open} />}
      </PagedView>
      {openId && (
        <RequestDetailDialog
          id={openId}
          reader="admin"
          actions={Decisions}
          onClose={() => open(undefined)}
        />
      )}
    </Section>
  );
}

import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedTable } from '../../../shared/queries/paged-table';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { useSharedTexts } from '../../../shared/texts';
import { Section } from '../../../shared/ui/section';
import { RequestDialog } from '../decisions/request-dialog';
import { ListFilters } from '../lists/list-filters';
import { useTexts } from '../texts';
import { CONCERNS } from './concerns';
import { useRequestColumns } from './use-request-columns';

const GROUPS = ['needs_decision', 'pending', 'active', 'delivered'] as const;
const OTHER_STATUSES = [
  'agent_assigned',
  'processing',
  'certified',
  'shipped',
  'rejected',
  'cancelled',
] as const;

const isOtherStatus = (choice: string): choice is (typeof OTHER_STATUSES)[number] =>
  OTHER_STATUSES.some((status) => status === choice);

export function RequestsTab() {
  const t = useTexts();
  const shared = useSharedTexts();
  const [search] = useUrlSearch();
  const [status, setStatus] = useUrlChoice('status', [...GROUPS, ...CONCERNS, ...OTHER_STATUSES]);
  const list = usePagedList(api.endpoints.listAdminRequests, { search, status });
  const [openId, open] = useState<string>();
  const columns = useRequestColumns(open);
  return (
    <Section
      title={t('requests.title')}
      extra={<ExportButton sheet="requests" filters={{ search, status }} />}
    >
      <ListFilters
        label={t('status')}
        searchLabel={t('requests.search')}
        choices={GROUPS}
        moreChoices={[...CONCERNS, ...OTHER_STATUSES]}
        nameOf={(choice) =>
          isOtherStatus(choice) ? shared(`requestStatus.${choice}`) : t(`requests.groups.${choice}`)
        }
        value={status}
        onChange={setStatus}
      />
      <PagedTable
        list={list}
        failureTitle={t('requests.failed')}
        empty={t('requests.none')}
        label={t('tabs.requests')}
        columns={columns}
      />
      {openId && <RequestDialog id={openId} onClose={() => open(undefined)} />}
    </Section>
  );
}

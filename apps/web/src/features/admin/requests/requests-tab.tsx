import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { useSharedTexts } from '../../../shared/texts';
import { RequestDialog } from '../decisions/request-dialog';
import { SearchableTable } from '../lists/searchable-table';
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
  const [openId, open] = useState<string>();
  const columns = useRequestColumns(open);
  return (
    <>
      <SearchableTable
        title={t('requests.title')}
        label={t('tabs.requests')}
        endpoint={api.endpoints.listAdminRequests}
        sheet="requests"
        searchLabel={t('requests.search')}
        filter={{
          arg: 'status',
          label: t('status'),
          tabs: GROUPS,
          menu: [...CONCERNS, ...OTHER_STATUSES],
          nameOf: (choice) =>
            isOtherStatus(choice)
              ? shared(`requestStatus.${choice}`)
              : t(`requests.groups.${choice}`),
        }}
        columns={columns}
        empty={t('requests.none')}
        failureTitle={t('requests.failed')}
      />
      {openId && <RequestDialog id={openId} onClose={() => open(undefined)} />}
    </>
  );
}

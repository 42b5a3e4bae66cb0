import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { SearchableTable } from '../lists/searchable-table';
import { useTexts as useAdminTexts } from '../texts';
import { DisputeDialog } from './dispute-dialog';
import { useTexts } from './texts';
import { useDisputeColumns } from './use-dispute-columns';

const GROUPS = ['active', 'pending', 'investigating', 'resolved'] as const;

export function DisputesTab() {
  const t = useTexts();
  const admin = useAdminTexts();
  const [openId, open] = useState<string>();
  const columns = useDisputeColumns(open);
  return (
    <>
      <SearchableTable
        title={t('title')}
        label={admin('tabs.disputes')}
        endpoint={api.endpoints.listAdminDisputes}
        sheet="disputes"
        searchLabel={t('search')}
        filter={{
          arg: 'status',
          label: t('status'),
          tabs: GROUPS,
          nameOf: (group) => t(`groups.${group}`),
        }}
        columns={columns}
        empty={t('none')}
        failureTitle={t('failed')}
      />
      {openId && <DisputeDialog id={openId} onClose={() => open(undefined)} />}
    </>
  );
}

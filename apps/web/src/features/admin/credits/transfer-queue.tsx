import { useState } from 'react';
import type { ListAdminDepositsApiArg } from '../../../api/api.generated';
import { useSharedTexts } from '../../../shared/texts';
import { SearchableTable } from '../lists/searchable-table';
import { useTexts } from '../texts';
import { ENDPOINTS, type Transfer, type TransferKind } from './transfer';
import { TransferDialog } from './transfer-dialog';
import { useTransferColumns } from './use-transfer-columns';

const STATUSES = ['pending', 'approved', 'rejected'] as const;

export function TransferQueue({ kind }: { kind: TransferKind }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const [openId, open] = useState<string>();
  const columns = useTransferColumns(kind, open);

  return (
    <>
      <SearchableTable<ListAdminDepositsApiArg, Transfer, 'status', (typeof STATUSES)[number]>
        label={t(`${kind}.name`)}
        endpoint={ENDPOINTS[kind].list}
        sheet={kind}
        searchLabel={t(`${kind}.search`)}
        filter={{
          arg: 'status',
          label: t('status'),
          tabs: STATUSES,
          nameOf: (choice) => shared(`reviewStatus.${choice}`),
        }}
        columns={columns}
        empty={t(`${kind}.none`)}
        failureTitle={t(`${kind}.failed`)}
      />
      {openId && <TransferDialog kind={kind} id={openId} onClose={() => open(undefined)} />}
    </>
  );
}

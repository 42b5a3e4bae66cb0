import { Flex } from 'antd';
import { useState } from 'react';
import type { ListAdminDepositsApiArg } from '../../../api/api.generated';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedTable } from '../../../shared/queries/paged-table';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { useSharedTexts } from '../../../shared/texts';
import { ListFilters } from '../lists/list-filters';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { useTexts } from '../texts';
import { ENDPOINTS, type Transfer, type TransferKind } from './transfer';
import { TransferDialog } from './transfer-dialog';
import { useTransferColumns } from './use-transfer-columns';

const STATUSES = ['pending', 'approved', 'rejected'] as const;

export function TransferQueue({ kind }: { kind: TransferKind }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const [search] = useUrlSearch();
  const [status, setStatus] = useUrlChoice('status', STATUSES);
  const list = usePagedList<ListAdminDepositsApiArg, Transfer>(ENDPOINTS[kind].list, {
    search,
    status,
  });
  const [openId, open] = useState<string>();
  const columns = useTransferColumns(kind, open);

  return (
    <Flex vertical gap={16}>
      <ListFilters
        label={t('status')}
        searchLabel={t(`${kind}.search`)}
        choices={STATUSES}
        nameOf={(choice) => shared(`reviewStatus.${choice}`)}
        value={status}
        onChange={setStatus}
      >
        <ExportButton sheet={kind} filters={{ search, status }} />
      </ListFilters>
      <PagedTable
        list={list}
        failureTitle={t(`${kind}.failed`)}
        empty={t(`${kind}.none`)}
        label={t(`${kind}.name`)}
        columns={columns}
      />
      {openId && <TransferDialog kind={kind} id={openId} onClose={() => open(undefined)} />}
    </Flex>
  );
}

import { Flex } from 'antd';
import { useState } from 'react';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedTable } from '../../../shared/queries/paged-table';
import { usePagedList } from '../../../shared/queries/use-paged-list';
import { useSharedTexts } from '../../../shared/texts';
import { ListFilters } from '../lists/list-filters';
import { HoldNotice } from './hold-notice';
import { ENDPOINTS, type Outgoing, type OutgoingKind } from './outgoing';
import { OutgoingDialog } from './outgoing-dialog';
import { useTexts } from './texts';
import { useOutgoingColumns } from './use-outgoing-columns';

const STATUSES: Record<OutgoingKind, Outgoing['status'][]> = {
  refunds: ['pending', 'sending', 'completed'],
  payouts: ['pending', 'sending', 'paid', 'rejected', 'withdrawn'],
};

export function OutgoingQueue({ kind }: { kind: OutgoingKind }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const [search] = useUrlSearch();
  const [status, setStatus] = useUrlChoice('status', STATUSES[kind]);
  const list = usePagedList<object, Outgoing>(ENDPOINTS[kind].list, { search, status });
  const [openId, open] = useState<string>();
  const columns = useOutgoingColumns(kind, open);

  return (
    <Flex vertical gap={16}>
      <HoldNotice />
      <ListFilters
        label={t('status')}
        searchLabel={t(`${kind}.search`)}
        choices={STATUSES[kind]}
        nameOf={(choice) => shared(`outgoingStatus.${choice}`)}
        value={status}
        onChange={setStatus}
      >
        <ExportButton sheet={kind} filters={{ search, status }} />
      </ListFilters>
      <PagedTable
        list={list}
        empty={t(`${kind}.none`)}
        label={t(`${kind}.name`)}
        columns={columns}
      />
      {openId && <OutgoingDialog kind={kind} id={openId} onClose={() => open(undefined)} />}
    </Flex>
  );
}

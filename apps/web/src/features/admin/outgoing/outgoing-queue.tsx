import { Flex } from 'antd';
import { useState } from 'react';
import { useSharedTexts } from '../../../shared/texts';
import { SearchableTable } from '../lists/searchable-table';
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
  const [openId, open] = useState<string>();
  const columns = useOutgoingColumns(kind, open);

  return (
    <Flex vertical gap={16}>
      <HoldNotice />
      <SearchableTable<{ status?: string }, Outgoing, 'status', Outgoing['status']>
        label={t(`${kind}.name`)}
        endpoint={ENDPOINTS[kind].list}
        sheet={kind}
        searchLabel={t(`${kind}.search`)}
        filter={{
          arg: 'status',
          label: t('status'),
          tabs: STATUSES[kind],
          nameOf: (choice) => shared(`outgoingStatus.${choice}`),
        }}
        columns={columns}
        empty={t(`${kind}.none`)}
      />
      {openId && <OutgoingDialog kind={kind} id={openId} onClose={() => open(undefined)} />}
    </Flex>
  );
}

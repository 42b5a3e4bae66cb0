import { Flex } from 'antd';
import { useState } from 'react';
import { api } from '../../../api/api.generated';
import { useUrlChoice, useUrlSearch } from '../../../shared/browser/use-url-state';
import { ExportButton } from '../../../shared/export/export-button';
import { PagedView } from '../../../shared/queries/paged-view';
import { EmptyState } from '../../../shared/queries/query-states';
import { usePagedList, type ListEndpoint } from '../../../shared/queries/use-paged-list';
import { useSharedTexts } from '../../../shared/texts';
import { ListFilters } from '../lists/list-filters';
import { HoldNotice } from './hold-notice';
import type { Outgoing, OutgoingKind } from './outgoing';
import { OutgoingDialog } from './outgoing-dialog';
import { OutgoingList } from './outgoing-list';
import { useTexts } from './texts';

interface QueueProps<Status> {
  kind: OutgoingKind;
  statuses: readonly Status[];
  endpoint: ListEndpoint<{ cursor?: string; search?: string; status?: NoInfer<Status> }, Outgoing>;
}

function Queue<Status extends Outgoing['status']>({
  kind,
  statuses,
  endpoint,
}: QueueProps<Status>) {
  const t = useTexts();
  const shared = useSharedTexts();
  const [search] = useUrlSearch();
  const [status, setStatus] = useUrlChoice('status', statuses);
  const list = usePagedList(endpoint, { search, status });
  const [openId, open] = useState<string>();

  return (
    <Flex vertical gap={16}>
      <HoldNotice />
      <ListFilters
        label={t('status')}
        searchLabel={t(`${kind}.search`)}
        choices={statuses}
        nameOf={(choice: Outgoing['status']) => shared(`outgoingStatus.${choice}`)}
        value={status}
        onChange={(choice) => setStatus(statuses.find((each) => each === choice))}
      >
        <ExportButton sheet={kind} filters={{ search, status }} />
      </ListFilters>
      <PagedView list={list} empty={<EmptyState text={t(`${kind}.none`)} />}>
        {(items) => <OutgoingList kind={kind} items={items} onOpen={({ id }) => open(id)} />}
      </PagedView>
      {openId && <OutgoingDialog kind={kind} id={openId} onClose={() => open(undefined)} />}
    </Flex>
  );
}

const REFUND_STATUSES = ['pending', 'sending', 'completed'] as const;
const PAYOUT_STATUSES = ['pending', 'sending', 'paid', 'rejected', 'withdrawn'] as const;

export function RefundQueue() {
  return (
    <Queue kind="refunds" statuses={REFUND_STATUSES} endpoint={api.endpoints.listAdminRefunds} />
  );
}

export function PayoutQueue() {
  return (
    <Queue kind="payouts" statuses={PAYOUT_STATUSES} endpoint={api.endpoints.listAdminPayouts} />
  );
}

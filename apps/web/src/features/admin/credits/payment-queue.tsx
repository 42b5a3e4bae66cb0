import { useState } from 'react';
import type { ListAdminDepositsApiArg } from '../../../api/api.generated';
import { useSharedTexts } from '../../../shared/texts';
import { SearchableTable } from '../lists/searchable-table';
import { useTexts } from '../texts';
import { ENDPOINTS, type IncomingPayment, type PaymentKind } from './payment';
import { PaymentDialog } from './payment-dialog';
import { usePaymentColumns } from './use-payment-columns';

const STATUSES = ['pending', 'approved', 'rejected'] as const;

export function PaymentQueue({ kind }: { kind: PaymentKind }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const [openId, open] = useState<string>();
  const columns = usePaymentColumns(kind, open);

  return (
    <>
      <SearchableTable<
        ListAdminDepositsApiArg,
        IncomingPayment,
        'status',
        (typeof STATUSES)[number]
      >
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
      {openId && <PaymentDialog kind={kind} id={openId} onClose={() => open(undefined)} />}
    </>
  );
}

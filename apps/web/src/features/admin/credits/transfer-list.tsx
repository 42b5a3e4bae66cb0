import { Button } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useProviderName } from '../../../shared/payments/use-provider-name';
import { Money } from '../../../shared/ui/money';
import { RecordList, type RecordColumn } from '../../../shared/ui/record-list';
import { ReviewStatusTag } from '../../../shared/ui/status-tags';
import { Detailed, Moment, PersonCell, Unbroken } from '../lists/cells';
import { useTexts } from '../texts';
import type { Transfer, TransferKind } from './transfer';

/** What really arrived, once that is known. */
function Amount({ transfer: { amountCents, receivedCents } }: { transfer: Transfer }) {
  const t = useTexts();
  const { francs } = useFormats();
  const cents = receivedCents ?? amountCents;
  const stated =
    cents !== amountCents && t('credits.stated', { amount: francs(amountCents, 'CFA') });
  return (
    <Detailed detail={<Unbroken>{stated}</Unbroken>}>
      <Unbroken>
        <Money cents={cents} reader="admin" />
      </Unbroken>
    </Detailed>
  );
}

interface TransferListProps {
  kind: TransferKind;
  transfers: Transfer[];
  onOpen: (transfer: Transfer) => void;
}

export function TransferList({ kind, transfers, onOpen }: TransferListProps) {
  const t = useTexts();
  const providerOf = useProviderName();
  const columns: RecordColumn<Transfer>[] = [
    {
      title: t(`${kind}.sender`),
      card: 'title',
      render: ({ sender }) => (
        <PersonCell person={sender} by={kind === 'payments' ? 'email' : 'agentCode'} />
      ),
    },
    { title: t('amount'), align: 'right', render: (transfer) => <Amount transfer={transfer} /> },
    {
      title: t('credits.phone'),
      render: ({ phoneNumber, mobileProvider }) => (
        <Detailed detail={providerOf({ mobileProvider })}>{phoneNumber}</Detailed>
      ),
    },
    { title: t('credits.reference'), render: ({ transactionReference }) => transactionReference },
    {
      title: t('status'),
      card: 'badge',
      render: ({ status }) => <ReviewStatusTag status={status} />,
    },
    { title: t('date'), render: ({ createdAt }) => <Moment instant={createdAt} /> },
    {
      title: t('actions'),
      card: 'actions',
      render: (transfer) => {
        const isPending = transfer.status === 'pending';
        return (
          <Button type={isPending ? 'primary' : 'default'} onClick={() => onOpen(transfer)}>
            {t(isPending ? 'credits.review' : 'credits.details')}
          </Button>
        );
      },
    },
  ];
  return (
    <RecordList
      label={t(`${kind}.name`)}
      items={transfers}
      columns={columns}
      keyOf={({ id }) => id}
    />
  );
}

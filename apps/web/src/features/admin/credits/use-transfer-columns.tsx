import { Button } from 'antd';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useProviderName } from '../../../shared/payments/use-provider-name';
import { Money } from '../../../shared/ui/money';
import type { RecordColumn } from '../../../shared/ui/record-cards';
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

export function useTransferColumns(
  kind: TransferKind,
  onOpen: (id: string) => void,
): RecordColumn<Transfer>[] {
  const t = useTexts();
  const providerOf = useProviderName();
  return [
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
          <Button type={isPending ? 'primary' : 'default'} onClick={() => onOpen(transfer.id)}>
            {t(isPending ? 'credits.review' : 'credits.details')}
          </Button>
        );
      },
    },
  ];
}

import { shortId } from '@sanaga/domain';
import { Descriptions } from 'antd';
import type { ReactNode } from 'react';
import { useFormats } from '../../../shared/i18n/use-formats';
import { useSharedTexts } from '../../../shared/texts';
import { PersonCell } from '../lists/cells';
import { useTexts } from '../texts';
import { ReviewStatusTag } from './review-status-tag';
import { isPayment, type Transfer, type TransferKind } from './transfer';

export function TransferFacts({ kind, transfer }: { kind: TransferKind; transfer: Transfer }) {
  const t = useTexts();
  const shared = useSharedTexts();
  const { francs, dayAndTime } = useFormats();
  const { sender, receivedCents, reviewedAt } = transfer;
  const payment = isPayment(transfer) ? transfer : undefined;

  const facts: [label: string, value: ReactNode][] = [
    [
      t(`${kind}.sender`),
      <PersonCell key="sender" person={sender} by={payment ? 'email' : 'agentCode'} />,
    ],
    [t('requests.request'), payment && shortId(payment.requestId)],
    [t('review.statedAmount'), francs(transfer.amountCents, 'CFA')],
    [t('review.received'), receivedCents && francs(receivedCents, 'CFA')],
    [t('review.owedBack'), payment?.refundCents && francs(payment.refundCents, 'CFA')],
    [t('credits.provider'), shared(`mobileProvider.${transfer.mobileProvider}`)],
    [t('credits.phone'), transfer.phoneNumber],
    [t('credits.reference'), transfer.transactionReference],
    [t('date'), dayAndTime(transfer.createdAt)],
    [t('status'), reviewedAt && <ReviewStatusTag status={transfer.status} />],
    [t('review.reviewedAt'), reviewedAt && dayAndTime(reviewedAt)],
    [t('review.notes'), transfer.adminNotes],
  ];
  const items = facts
    .filter(([, value]) => value)
    .map(([label, children]) => ({ key: label, label, children }));
  return (
    <Descriptions
      size="small"
      column={1}
      colon={false}
      items={items}
      styles={{ label: { width: '40%' }, content: { whiteSpace: 'pre-line' } }}
    />
  );
}

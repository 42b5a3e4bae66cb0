import { refundChanged } from '@sanaga/contracts';
import { HOUR_MS } from '@sanaga/domain';
import type { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { RefundRecord } from '../refunds/refund.entity.js';
import { newRefund, refundNews, refundPosting } from '../refunds/refunds.js';
import type { PastBooks } from './past-books.js';

/** A provider sends a refund at once. An admin takes days, so the latest ones still wait. */
export function refundInThePast(
  books: PastBooks,
  payment: IncomingPayment,
  owed: Pick<RefundRecord, 'reason' | 'amountCents'>,
): void {
  const { agenda, batch, dice } = books;
  const byHand = payment.method === 'transfer' || payment.method === 'orange_money';
  const pending = { ...newRefund(payment, owed, books.now), id: dice.uuid(), version: 1 };
  const keep = (refund: RefundRecord) => {
    batch.add(RefundRecord, refund);
    batch.record(refundChanged, refundNews(refund, payment), { at: books.now });
  };

  const sentAtMs = books.now.getTime() + (byHand ? dice.between(24, 72) * HOUR_MS : 0);
  if (sentAtMs > agenda.untilMs) {
    keep(pending);
    return;
  }
  agenda.at(sentAtMs, () => {
    const { id, amountCents } = pending;
    const { id: transferId } = books.post(refundPosting(pending, { byHand }));
    const outgoingReference = books.newOutgoingReference();
    const sent = { transferId, outgoingReference, completedAt: books.now };
    keep({ ...pending, ...sent, status: 'completed', version: 2 });
    if (byHand) books.audit('refund.completed', id, { amountCents, outgoingReference });
  });
}

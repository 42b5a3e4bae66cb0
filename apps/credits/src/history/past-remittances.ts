import { depositChanged, paymentChanged, type PaymentMethod } from '@sanaga/contracts';
import { MOBILE_PROVIDERS } from '@sanaga/domain';
import { Checkout } from '../checkouts/checkout.entity.js';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { newIncomingPayment, type Intent } from '../incoming/new-incoming-payment.js';
import { depositNews, paymentNews } from '../incoming/payment-news.js';
import type { PastBooks } from './past-books.js';

interface Sending {
  id: string;
  method: PaymentMethod;
  phoneNumber: string;
  sentAtMs: number;
}

export function pastRemittance(
  books: PastBooks,
  intent: Intent,
  sending: Sending,
): IncomingPayment {
  const { id, method, phoneNumber, sentAtMs } = sending;
  const provider = method === 'transfer' ? books.dice.favourFirst(MOBILE_PROVIDERS) : method;
  const remittance = newIncomingPayment(intent, new Date(sentAtMs), {
    method,
    mobileProvider: provider === 'card' ? null : provider,
    phoneNumber: method === 'card' || method === 'orange_money' ? null : phoneNumber,
    transactionReference: books.newReference(),
  });
  return Object.assign(remittance, { id });
}

/** Adds a remittance in the state that it ends in. */
export function keepRemittance({ batch, dice }: PastBooks, remittance: IncomingPayment): void {
  const { id, method, createdAt, reviewedAt, reviewedBy } = remittance;
  const occasion = { at: reviewedAt ?? createdAt, actorId: reviewedBy };
  batch.add(IncomingPayment, remittance);
  if (remittance.purpose === 'deposit') {
    batch.record(depositChanged, depositNews(remittance), occasion);
  } else batch.record(paymentChanged, paymentNews(remittance), occasion);

  if (method === 'transfer') return;
  const over = { providerId: null, isStarted: true, nextCheckAt: null };
  batch.add(Checkout, { id, callbackToken: dice.uuid(), language: 'fr', createdAt, ...over });
}

/** The verdict of an admin or a provider. With nothing received, it is a rejection. */
export function concludeRemittance(
  books: PastBooks,
  remittance: IncomingPayment,
  amounts: Pick<IncomingPayment, 'receivedCents' | 'refundCents'>,
): IncomingPayment {
  const { id, purpose, method, amountCents, version } = remittance;
  const status = amounts.receivedCents === null ? 'rejected' : 'approved';
  const byAdmin = method === 'transfer';
  const concluded: IncomingPayment = {
    ...remittance,
    ...amounts,
    status,
    failure: status === 'rejected' && !byAdmin ? 'declined' : null,
    adminNotes: status === 'rejected' && byAdmin ? 'This reference is not on the statement.' : null,
    reviewedBy: byAdmin ? books.adminId : null,
    reviewedAt: books.now,
    version: version + 1,
  };
  keepRemittance(books, concluded);
  if (byAdmin) books.audit(`${purpose}.${status}`, id, { amountCents, ...amounts });
  return concluded;
}

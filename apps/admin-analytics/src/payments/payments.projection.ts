import { Injectable } from '@nestjs/common';
import { depositChanged, paymentChanged, supplementChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { Projector } from '../projection/projector.js';
import { tally } from '../totals/daily-totals.js';
import { Deposit, Payment, type IncomingPayment } from './incoming-payment.entity.js';
import { SupplementCopy } from './supplement.entity.js';

type PaymentEvent = EventOf<typeof paymentChanged>;
type DepositEvent = EventOf<typeof depositChanged>;

function toRow(event: PaymentEvent | DepositEvent, senderId: string) {
  const { data, personal } = event;
  return {
    id: data.id,
    senderId,
    status: data.status,
    method: data.method,
    mobileProvider: data.mobileProvider,
    transactionReference: data.transactionReference,
    phoneNumber: personal?.phoneNumber ?? '',
    amountCents: data.amountCents,
    receivedCents: data.receivedCents,
    adminNotes: personal?.adminNotes ?? null,
    version: event.entityVersion,
    createdAt: new Date(data.createdAt),
    reviewedAt: data.reviewedAt ? new Date(data.reviewedAt) : null,
  } satisfies IncomingPayment;
}

/** No admin has to confirm a provider's payment, so it is listed only once it is paid. */
const isListed = ({ data }: PaymentEvent | DepositEvent): boolean =>
  data.method === 'transfer' || data.status === 'approved';

@Injectable()
export class PaymentsProjection {
  constructor(private readonly projector: Projector) {}

  @OnEvent(paymentChanged)
  async onPaymentChanged(event: PaymentEvent, tx: Transaction): Promise<void> {
    if (!isListed(event)) return;
    const { customerId, requestId, billId, refundCents, isByLink = false } = event.data;
    const payment = { requestId, billId, isByLink, refundCents, ...toRow(event, customerId) };
    await this.projector.keep(tx, Payment, payment, ({ status, createdAt }) =>
      tally(createdAt, { pendingPayments: status === 'pending' }),
    );
  }

  @OnEvent(supplementChanged)
  onSupplementChanged(event: EventOf<typeof supplementChanged>, tx: Transaction): Promise<void> {
    const { id, status } = event.data;
    return this.projector.keep(tx, SupplementCopy, { id, status, version: event.entityVersion });
  }

  @OnEvent(depositChanged)
  async onDepositChanged(event: DepositEvent, tx: Transaction): Promise<void> {
    if (!isListed(event)) return;
    const deposit = toRow(event, event.data.agentId);
    await this.projector.keep(tx, Deposit, deposit, ({ status, createdAt }) =>
      tally(createdAt, { pendingDeposits: status === 'pending' }),
    );
  }
}

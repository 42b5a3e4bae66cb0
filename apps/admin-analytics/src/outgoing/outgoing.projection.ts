import { Injectable } from '@nestjs/common';
import { payoutChanged, refundChanged, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { tally } from '../totals/daily-totals.js';
import { Projector } from '../projection/projector.js';
import { PayoutCopy, RefundCopy, type Outgoing } from './outgoing.entity.js';

type RefundEvent = EventOf<typeof refundChanged>;
type PayoutEvent = EventOf<typeof payoutChanged>;

const toOutgoing = (
  { data, personal, entityVersion }: RefundEvent | PayoutEvent,
  recipientId: string,
): Outgoing => ({
  id: data.id,
  recipientId,
  status: data.status,
  phoneNumber: personal?.phoneNumber ?? null,
  adminNotes: null,
  version: entityVersion,
  createdAt: new Date(data.createdAt),
});

@Injectable()
export class OutgoingProjection {
  constructor(private readonly projector: Projector) {}

  @OnEvent(refundChanged)
  onRefundChanged(event: RefundEvent, tx: Transaction): Promise<void> {
    const { customerId, ...facts } = event.data;
    const outgoing = toOutgoing(event, customerId);
    return this.projector.keep(tx, RefundCopy, { ...outgoing, facts }, ({ status, createdAt }) =>
      tally(createdAt, { pendingRefunds: status === 'pending' }),
    );
  }

  @OnEvent(payoutChanged)
  onPayoutChanged(event: PayoutEvent, tx: Transaction): Promise<void> {
    const { agentId, ...facts } = event.data;
    const adminNotes = event.personal?.adminNotes ?? null;
    const payout = { ...toOutgoing(event, agentId), facts, adminNotes };
    return this.projector.keep(tx, PayoutCopy, payout, ({ status, createdAt }) =>
      tally(createdAt, { pendingPayouts: status === 'pending' }),
    );
  }
}

import { Injectable } from '@nestjs/common';
import { requestSettled, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { CommissionRecord } from '../earnings/commission-record.entity.js';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { Account } from '../ledger/account.entity.js';
import { Ledger } from '../ledger/ledger.js';
import { Refunds } from '../refunds/refunds.js';
import { Escrow, lockEscrow } from './escrow.entity.js';
import { escrowRefundPosting, releasePosting, type Release } from './settlement-postings.js';

@Injectable()
export class SettleEscrow {
  constructor(
    private readonly ledger: Ledger,
    private readonly refunds: Refunds,
    private readonly clock: Clock,
  ) {}

  @OnEvent(requestSettled)
  async settle({ data }: EventOf<typeof requestSettled>, tx: Transaction): Promise<void> {
    const { requestId, customerId, release } = data;
    const escrow = await lockEscrow(tx, requestId, customerId);
    if (escrow.closedAt) return;

    if (release) await this.release(tx, requestId, release);
    await this.refundRemainder(tx, escrow);
    await tx.update(Escrow, { requestId }, { closedAt: this.clock.now() });
  }

  /** Releasing more than the escrow holds breaks its floor: the event is retried, then parked. */
  private async release(tx: Transaction, requestId: string, release: Release): Promise<void> {
    const { agentId, split } = release;
    await this.ledger.post(tx, releasePosting(requestId, release));
    await tx.insert(CommissionRecord, {
      ...split,
      id: requestId,
      agentId,
      status: 'pending',
      createdAt: this.clock.now(),
    });
  }

  private async refundRemainder(tx: Transaction, escrow: Escrow): Promise<void> {
    const { requestId, paymentId } = escrow;
    if (!paymentId) return;
    const account = await tx.findOneByOrFail(Account, { kind: 'escrow', ownerId: requestId });
    const amountCents = account.balanceCents;
    if (amountCents === 0) return;

    await this.ledger.post(tx, escrowRefundPosting(requestId, amountCents));
    const payment = await tx.findOneByOrFail(IncomingPayment, { id: paymentId });
    await this.refunds.open(tx, payment, { reason: 'settlement', amountCents });
  }
}

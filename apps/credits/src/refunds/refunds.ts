import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { refundChanged } from '@sanaga/contracts';
import { Outbox } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { Refund } from './refund.entity.js';

@Injectable()
export class Refunds {
  constructor(
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Records to whom an amount is due that the caller has just credited to `refunds_owed`. */
  async open(
    tx: Transaction,
    { requestId, customerId }: Pick<Refund, 'requestId' | 'customerId'>,
    owed: Pick<Refund, 'paymentId' | 'reason' | 'amountCents'>,
  ): Promise<void> {
    const refund = { ...owed, id: randomUUID(), requestId, customerId, status: 'pending' } as const;
    const createdAt = this.clock.now();
    await tx.insert(Refund, { ...refund, version: 1, createdAt });
    await this.outbox.record(tx, refundChanged, {
      entity: refund,
      data: { ...refund, createdAt: createdAt.toISOString() },
    });
  }
}

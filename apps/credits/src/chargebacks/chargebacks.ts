import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { chargebackChanged } from '@sanaga/contracts';
import { Outbox } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { lockEscrow } from '../escrow/escrow.entity.js';
import { credit, debit } from '../ledger/entries.js';
import { Ledger } from '../ledger/ledger.js';
import type { ChargebackReport } from '../providers/provider.js';
import { Refunds } from '../refunds/refunds.js';
import { requestIdOf } from '../remittances/remittance-views.js';
import type { Remittance } from '../remittances/remittance.entity.js';
import { Chargeback } from './chargeback.entity.js';

@Injectable()
export class Chargebacks {
  constructor(
    private readonly ledger: Ledger,
    private readonly refunds: Refunds,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /**
   * A lost one is booked as a loss, and leaves the escrow alone: `requests` may be releasing it at
   * this moment. If it refunds instead, that refund makes the loss good and is not sent.
   */
  async record(tx: Transaction, payment: Remittance, report: ChargebackReport): Promise<void> {
    const { providerId, paymentId, status, amountCents } = report;
    const requestId = requestIdOf(payment);
    const escrow = await lockEscrow(tx, requestId, payment.senderId);
    const known = await tx.findOneBy(Chargeback, { providerId });
    if (known?.status === status || known?.status === 'lost') return;

    const { id = randomUUID(), createdAt = this.clock.now(), version = 0 } = known ?? {};
    const chargeback = { ...report, id, createdAt, recoveredCents: 0, version: version + 1 };
    await tx.upsert(Chargeback, chargeback, ['id']);
    await this.outbox.record(tx, chargebackChanged, {
      entity: chargeback,
      data: { id, requestId, status, amountCents, fundedEscrow: escrow.paymentId === paymentId },
    });
    if (status === 'lost') {
      await this.ledger.post(tx, {
        kind: 'chargeback',
        causeId: id,
        requestId,
        entries: [debit('chargeback_losses', amountCents), credit('cash', amountCents)],
      });
    }
    if (status !== 'open') await this.refunds.resume(tx, paymentId);
  }
}

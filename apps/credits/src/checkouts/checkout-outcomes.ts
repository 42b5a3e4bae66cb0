import { Injectable } from '@nestjs/common';
import type { CheckoutFailure } from '@sanaga/contracts';
import { canonicalReference } from '@sanaga/domain';
import { Clock, Database, FOR_UPDATE, log, type Transaction } from '@sanaga/service-kit';
import { Not } from 'typeorm';
import type { Opening } from '../providers/provider.js';
import { Receipts } from '../remittances/receipts.js';
import { RemittanceNews } from '../remittances/remittance-news.js';
import { Remittance } from '../remittances/remittance.entity.js';
import { Checkout } from './checkout.entity.js';

const lock = (tx: Transaction, id: string): Promise<Remittance> =>
  tx.findOneOrFail(Remittance, { where: { id }, ...FOR_UPDATE });

/** Records what a provider said. Saying it again changes nothing. */
@Injectable()
export class CheckoutOutcomes {
  constructor(
    private readonly database: Database,
    private readonly receipts: Receipts,
    private readonly news: RemittanceNews,
    private readonly clock: Clock,
  ) {}

  opened(id: string, { redirectUrl, ...handles }: Opening): Promise<void> {
    return this.database.transaction(async (tx) => {
      const remittance = await lock(tx, id);
      await tx.update(Checkout, { id }, handles);
      if (remittance.status === 'pending') await this.change(tx, remittance, { redirectUrl });
    });
  }

  failed(id: string, failure: CheckoutFailure): Promise<void> {
    return this.database.transaction(async (tx) => this.fail(tx, await lock(tx, id), failure));
  }

  /** Money that comes after its checkout was given up is booked all the same. */
  paid(id: string, transactionReference: string, receivedCents: number): Promise<void> {
    return this.database.transaction(async (tx) => {
      const remittance = await lock(tx, id);
      if (remittance.status === 'approved') return;
      const reference = canonicalReference(transactionReference);
      if (!(await this.takeReference(tx, remittance, reference))) {
        return this.fail(tx, remittance, 'already_counted');
      }
      const { refundCents } = await this.receipts.book(
        tx,
        { ...remittance, transactionReference },
        receivedCents,
      );
      await this.conclude(tx, remittance, {
        status: 'approved',
        failure: null,
        transactionReference,
        canonicalReference: reference,
        receivedCents,
        refundCents,
      });
    });
  }

  /** Someone may have reported this same transaction as a transfer. It counts once. */
  private async takeReference(
    tx: Transaction,
    { mobileProvider }: Remittance,
    reference: string,
  ): Promise<boolean> {
    if (!mobileProvider) return true;
    const reported = await tx.findOne(Remittance, {
      where: { mobileProvider, canonicalReference: reference, status: Not('rejected') },
      ...FOR_UPDATE,
    });
    if (reported?.status === 'approved') return false;
    if (reported) await this.conclude(tx, reported, { status: 'rejected' });
    return true;
  }

  private async fail(tx: Transaction, remittance: Remittance, failure: CheckoutFailure) {
    if (remittance.status !== 'pending') return;
    if (failure === 'mismatch' || failure === 'already_counted') {
      log.error({ paymentId: remittance.id, failure }, 'A provider took money that is not booked');
    }
    await this.conclude(tx, remittance, { status: 'rejected', failure });
  }

  private async conclude(tx: Transaction, remittance: Remittance, verdict: Partial<Remittance>) {
    await tx.update(Checkout, { id: remittance.id }, { nextCheckAt: null });
    const reviewedAt = this.clock.now();
    await this.change(tx, remittance, { ...verdict, redirectUrl: null, reviewedAt });
  }

  private async change(tx: Transaction, remittance: Remittance, patch: Partial<Remittance>) {
    const changes = { ...patch, version: remittance.version + 1 };
    await tx.update(Remittance, { id: remittance.id }, changes);
    await this.news.publish(tx, { ...remittance, ...changes });
  }
}

import { Injectable } from '@nestjs/common';
import type { CheckoutFailure } from '@sanaga/contracts';
import { canonicalReference } from '@sanaga/domain';
import { Clock, Database, FOR_UPDATE, log, type Transaction } from '@sanaga/service-kit';
import { Not } from 'typeorm';
import { Discrepancies, type Finding } from '../discrepancies/discrepancies.js';
import type { Opening } from '../providers/provider.js';
import { Receipts } from '../remittances/receipts.js';
import { RemittanceNews } from '../remittances/remittance-news.js';
import { Remittance } from '../remittances/remittance.entity.js';
import { Checkout } from './checkout.entity.js';

const lock = (tx: Transaction, id: string): Promise<Remittance> =>
  tx.findOneOrFail(Remittance, { where: { id }, ...FOR_UPDATE });

async function lockReport(tx: Transaction, { mobileProvider }: Remittance, reference: string) {
  if (!mobileProvider) return null;
  return tx.findOne(Remittance, {
    where: { mobileProvider, canonicalReference: reference, status: Not('rejected') },
    ...FOR_UPDATE,
  });
}

/** Records what a provider said. Saying it again changes nothing. */
@Injectable()
export class CheckoutOutcomes {
  constructor(
    private readonly database: Database,
    private readonly receipts: Receipts,
    private readonly discrepancies: Discrepancies,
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

  /** `reason` is the provider's own, and only goes to the log. */
  failed(id: string, failure: CheckoutFailure, reason: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const remittance = await lock(tx, id);
      await this.discrepancies.answered(tx, remittance);
      if (remittance.status !== 'pending') return;
      const level = failure === 'unavailable' ? 'warn' : 'info';
      log[level]({ paymentId: id, method: remittance.method, reason }, 'A payment failed');
      await this.conclude(tx, remittance, { status: 'rejected', failure });
    });
  }

  /** Frees the payer from a payment that its provider leaves open, and asks an admin to look. */
  givenUp(id: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const remittance = await lock(tx, id);
      if (remittance.status !== 'pending') return;
      await this.conclude(tx, remittance, { status: 'rejected', failure: 'expired' });
      await this.discrepancies.raise(tx, remittance, { kind: 'unconfirmed' });
    });
  }

  mismatched(id: string, reference: string, currency: string | null): Promise<void> {
    return this.database.transaction(async (tx) =>
      this.leaveUnbooked(tx, await lock(tx, id), { kind: 'mismatch', reference, currency }),
    );
  }

  /** Money that comes after its checkout was given up is booked all the same. */
  paid(id: string, transactionReference: string, receivedCents: number): Promise<void> {
    return this.database.transaction(async (tx) => {
      const remittance = await lock(tx, id);
      if (remittance.status === 'approved') return;
      const reference = canonicalReference(transactionReference);

      // Someone may have reported this same transaction as a transfer. It counts once.
      const reported = await lockReport(tx, remittance, reference);
      if (reported?.status === 'approved') {
        const facts = { reference: transactionReference, otherRemittanceId: reported.id };
        return this.leaveUnbooked(tx, remittance, { kind: 'already_counted', ...facts });
      }
      if (reported) await this.conclude(tx, reported, { status: 'rejected' });

      await this.discrepancies.answered(tx, remittance);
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

  /** The provider took money that cannot be booked, so an admin must see it. */
  private async leaveUnbooked(
    tx: Transaction,
    remittance: Remittance,
    finding: Finding & { kind: CheckoutFailure },
  ) {
    if (remittance.status === 'approved' || remittance.failure === finding.kind) return;
    await this.discrepancies.answered(tx, remittance);
    await this.conclude(tx, remittance, { status: 'rejected', failure: finding.kind });
    await this.discrepancies.raise(tx, remittance, finding);
  }

  private async conclude(tx: Transaction, remittance: Remittance, verdict: Partial<Remittance>) {
    const mayStillBePaid = verdict.failure === 'expired' || verdict.failure === 'unavailable';
    if (!mayStillBePaid) await tx.update(Checkout, { id: remittance.id }, { nextCheckAt: null });
    const reviewedAt = this.clock.now();
    await this.change(tx, remittance, { ...verdict, redirectUrl: null, reviewedAt });
  }

  private async change(tx: Transaction, remittance: Remittance, patch: Partial<Remittance>) {
    const changes = { ...patch, version: remittance.version + 1 };
    await tx.update(Remittance, { id: remittance.id }, changes);
    await this.news.publish(tx, { ...remittance, ...changes });
  }
}

import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { invalid, Refusal, type TransferReport } from '@sanaga/contracts';
import { canonicalReference, isPlainReference } from '@sanaga/domain';
import { Clock, violates, type Transaction } from '@sanaga/service-kit';
import { RemittanceNews } from './remittance-news.js';
import { ONE_USE_PER_REFERENCE, Remittance, type Purpose } from './remittance.entity.js';

/** Of one agent, and of one request. Each waits for an admin's time. */
const MAX_PENDING: Record<Purpose, number> = { deposit: 20, payment: 5 };

type Intent = Pick<Remittance, 'purpose' | 'senderId' | 'requestId' | 'amountCents'>;

async function requireRoom(tx: Transaction, intent: Intent): Promise<void> {
  const { purpose, senderId, requestId } = intent;
  // Without the lock, simultaneous reports would each count the same earlier ones.
  await tx.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [
    `credits.pending-transfers ${requestId ?? senderId}`,
  ]);
  const owner = requestId ? { requestId } : { senderId };
  const pending = await tx.countBy(Remittance, { ...owner, purpose, status: 'pending' });
  if (pending >= MAX_PENDING[purpose]) throw new Refusal('too_many_pending_transfers');
}

async function insertWithUnusedReference(tx: Transaction, remittance: Remittance): Promise<void> {
  try {
    await tx.insert(Remittance, remittance);
  } catch (error) {
    if (!violates(error, ONE_USE_PER_REFERENCE)) throw error;
    throw new Refusal('reference_already_used', {
      issues: { transactionReference: { code: 'already_used' } },
    });
  }
}

/** Files what someone says they sent. No money moves until an admin has seen it arrive. */
@Injectable()
export class TransferReports {
  constructor(
    private readonly news: RemittanceNews,
    private readonly clock: Clock,
  ) {}

  async file(tx: Transaction, report: TransferReport, intent: Intent): Promise<Remittance> {
    const reference = canonicalReference(report.transactionReference);
    if (reference === '') throw invalid({ transactionReference: { code: 'required' } });
    if (!isPlainReference(reference))
      throw invalid({ transactionReference: { code: 'invalid_characters' } });
    await requireRoom(tx, intent);

    const remittance: Remittance = {
      ...intent,
      id: randomUUID(),
      method: 'transfer',
      mobileProvider: report.mobileProvider,
      transactionReference: report.transactionReference,
      canonicalReference: reference,
      phoneNumber: report.phoneNumber,
      receivedCents: null,
      refundCents: 0,
      status: 'pending',
      adminNotes: null,
      reviewedBy: null,
      reviewedAt: null,
      version: 1,
      createdAt: this.clock.now(),
    };
    await insertWithUnusedReference(tx, remittance);
    await this.news.publish(tx, remittance);
    return remittance;
  }
}

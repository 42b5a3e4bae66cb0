import { Injectable } from '@nestjs/common';
import { invalid, Refusal, type TransferReport } from '@sanaga/contracts';
import { canonicalReference, isPlainReference } from '@sanaga/domain';
import { Clock, insertRow, violates, type Transaction } from '@sanaga/service-kit';
import { newRemittance, requireRoom, type Intent } from './new-remittance.js';
import { RemittanceNews } from './remittance-news.js';
import { ONE_USE_PER_REFERENCE, Remittance } from './remittance.entity.js';

async function insertWithUnusedReference(tx: Transaction, remittance: Remittance): Promise<void> {
  try {
    await insertRow(tx, Remittance, remittance);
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
    await requireRoom(tx, intent, 'transfer');

    const remittance = newRemittance(intent, this.clock.now(), {
      method: 'transfer',
      mobileProvider: report.mobileProvider,
      transactionReference: report.transactionReference,
      phoneNumber: report.phoneNumber,
    });
    await insertWithUnusedReference(tx, remittance);
    await this.news.publish(tx, remittance);
    return remittance;
  }
}

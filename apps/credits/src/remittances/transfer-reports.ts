import { Injectable } from '@nestjs/common';
import { invalid, Refusal, type TransferReport } from '@sanaga/contracts';
import { canonicalReference, isPlainReference } from '@sanaga/domain';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { hasRoom, lockPending, newRemittance, type Intent } from './new-remittance.js';
import { refuseUsedReference } from './references.js';
import { RemittanceNews } from './remittance-news.js';
import { Remittance } from './remittance.entity.js';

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
    const pending = await lockPending(tx, intent, 'transfer');
    if (!hasRoom(intent, pending)) throw new Refusal('too_many_pending_transfers');

    const remittance = newRemittance(intent, this.clock.now(), {
      method: 'transfer',
      mobileProvider: report.mobileProvider,
      transactionReference: report.transactionReference,
      phoneNumber: report.phoneNumber,
    });
    await tx.insert(Remittance, remittance).catch(refuseUsedReference);
    await this.news.publish(tx, remittance);
    return remittance;
  }
}

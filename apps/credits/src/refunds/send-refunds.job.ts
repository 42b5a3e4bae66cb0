import { Injectable } from '@nestjs/common';
import type { RefundStatus } from '@sanaga/contracts';
import { Clock, Database, Job } from '@sanaga/service-kit';
import { POLL_EVERY_MS, Polling } from '../providers/polling.js';
import type { SendingStanding } from '../providers/provider.js';
import { Providers } from '../providers/providers.js';
import { sendOnce } from '../providers/send-once.js';
import { lockRefund, RefundRecord } from './refund.entity.js';
import { awaitsBank, Refunds } from './refunds.js';

@Injectable()
export class SendRefunds {
  private readonly polling: Polling<RefundRecord>;

  constructor(
    private readonly database: Database,
    private readonly providers: Providers,
    private readonly refunds: Refunds,
    clock: Clock,
  ) {
    this.polling = new Polling(RefundRecord, database, clock);
  }

  @Job({ everyMs: POLL_EVERY_MS })
  poll(): Promise<void> {
    return this.polling.checkDue(async (refund) => {
      const sender = this.providers.of(refund.method)?.refunds;
      await this.record(refund, await sendOnce(sender, refund, () => this.beginSend(refund)));
    });
  }

  /** Asks the provider, and sends nothing. Only this finds that a completed refund has bounced. */
  async recheck(refund: RefundRecord): Promise<void> {
    const standing = await this.providers.of(refund.method)?.refunds?.find(refund);
    if (standing) await this.record(refund, standing, ['sending', 'completed']);
  }

  private beginSend(stale: RefundRecord): Promise<RefundRecord | null> {
    return this.database.transaction(async (tx) => {
      const locked = await lockRefund(tx, stale);
      if (locked.status !== 'sending' || (await awaitsBank(tx, locked))) return null;
      const refund = await this.refunds.reconsider(tx, locked);
      if (refund.status !== 'sending') return null;
      await tx.increment(RefundRecord, { id: refund.id }, 'sendCount', 1);
      return refund;
    });
  }

  private record(
    stale: RefundRecord,
    standing: SendingStanding,
    canFail: RefundStatus[] = ['sending'],
  ): Promise<void> {
    return this.database.transaction(async (tx) => {
      const refund = await lockRefund(tx, stale);
      if (standing.state === 'sent' && refund.status === 'sending') {
        await this.refunds.complete(tx, refund, standing.reference);
      }
      if (standing.state === 'failed' && !refund.failure && canFail.includes(refund.status)) {
        await this.refunds.fail(tx, refund, standing.reason);
      }
    });
  }
}

import { Injectable } from '@nestjs/common';
import { Clock, Database, Job } from '@sanaga/service-kit';
import { POLL_EVERY_MS, Polling } from '../providers/polling.js';
import type { SendingStanding } from '../providers/provider.js';
import { Providers } from '../providers/providers.js';
import { sendOnce } from '../providers/send-once.js';
import { PayoutRecord } from './payout.entity.js';
import { lockPayout, Payouts } from './payouts.js';

@Injectable()
export class SendPayouts {
  private readonly polling: Polling<PayoutRecord>;

  constructor(
    private readonly database: Database,
    private readonly providers: Providers,
    private readonly payouts: Payouts,
    clock: Clock,
  ) {
    this.polling = new Polling(PayoutRecord, database, clock);
  }

  @Job({ everyMs: POLL_EVERY_MS })
  poll(): Promise<void> {
    return this.polling.checkDue(async (payout) => {
      const sender = this.providers.of(payout.mobileProvider)?.payouts;
      await this.record(payout.id, await sendOnce(sender, payout, () => this.beginSend(payout)));
    });
  }

  private async beginSend(payout: PayoutRecord): Promise<PayoutRecord | null> {
    const sending = { id: payout.id, status: 'sending' } as const;
    const { manager } = this.database;
    const { affected } = await manager.increment(PayoutRecord, sending, 'sendCount', 1);
    return affected ? payout : null;
  }

  private record(id: string, standing: SendingStanding): Promise<void> {
    return this.database.transaction(async (tx) => {
      const payout = await lockPayout(tx, id);
      if (payout.status !== 'sending') return;
      if (standing.state === 'sent') await this.payouts.markPaid(tx, payout, standing.reference);
      if (standing.state === 'failed') {
        const failure = standing.reason;
        await this.payouts.save(tx, { ...payout, status: 'pending', failure, nextCheckAt: null });
      }
    });
  }
}

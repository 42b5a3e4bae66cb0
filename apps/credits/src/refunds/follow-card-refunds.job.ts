import { Injectable } from '@nestjs/common';
import { addDays, MINUTE_MS } from '@sanaga/domain';
import { Clock, Database, Job } from '@sanaga/service-kit';
import { isUUID } from 'class-validator';
import { FollowChargebacks } from '../chargebacks/follow-chargebacks.job.js';
import type { RefundReport } from '../providers/provider.js';
import { Providers } from '../providers/providers.js';
import { RefundRecord } from './refund.entity.js';
import { SendRefunds } from './send-refunds.job.js';

/** A card refund can bounce for a month. */
const FOLLOWED_FOR_DAYS = 35;

/** Keeps the books in step with every refund that Stripe has, whoever asked for it. */
@Injectable()
export class FollowCardRefunds {
  constructor(
    private readonly database: Database,
    private readonly providers: Providers,
    private readonly refunds: SendRefunds,
    private readonly chargebacks: FollowChargebacks,
    private readonly clock: Clock,
  ) {}

  async check(paymentReference: string): Promise<void> {
    await this.follow(await this.providers.stripe?.refunds.ofPayment(paymentReference));
  }

  /** Catches what no webhook reported. */
  @Job({ everyMs: 15 * MINUTE_MS })
  poll(): Promise<void> {
    return this.catchUpFrom(this.clock.now());
  }

  async catchUpFrom(instant: Date): Promise<void> {
    const since = addDays(instant, -FOLLOWED_FOR_DAYS);
    await this.follow(await this.providers.stripe?.refunds.madeSince(since));
  }

  private async follow(reports: RefundReport[] = []): Promise<void> {
    await this.chargebacks.recordOutsideRefunds(reports);
    for (const { refundId: id, status } of reports) {
      const own = isUUID(id) && (await this.database.manager.findOneBy(RefundRecord, { id }));
      if (!own) continue;
      const hasLeft = status === 'lost';
      if (hasLeft !== (own.status === 'completed')) await this.refunds.recheck(own);
    }
  }
}

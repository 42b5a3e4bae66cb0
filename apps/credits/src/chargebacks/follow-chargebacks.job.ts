import { Injectable } from '@nestjs/common';
import { addDays, MINUTE_MS } from '@sanaga/domain';
import { Clock, Database, Job } from '@sanaga/service-kit';
import { isUUID } from 'class-validator';
import { Checkout } from '../checkouts/checkout.entity.js';
import { FollowCheckouts } from '../checkouts/follow-checkouts.job.js';
import { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import type { ChargebackReport, RefundReport } from '../providers/provider.js';
import { Providers } from '../providers/providers.js';
import { isUnsent, RefundRecord } from '../refunds/refund.entity.js';
import { Chargeback } from './chargeback.entity.js';
import { Chargebacks } from './chargebacks.js';

/** A bank takes about three months to decide, and may change its mind months later. */
const FOLLOWED_FOR_DAYS = 365;

@Injectable()
export class FollowChargebacks {
  constructor(
    private readonly database: Database,
    private readonly providers: Providers,
    private readonly checkouts: FollowCheckouts,
    private readonly chargebacks: Chargebacks,
    private readonly clock: Clock,
  ) {}

  async check(providerId: string): Promise<void> {
    await this.record(await this.providers.stripe?.disputes.find(providerId));
  }

  /** Books whatever of a card payment has gone back without the books having asked for it. */
  async checkPayment(paymentReference: string): Promise<void> {
    const { stripe } = this.providers;
    await this.record(await stripe?.disputes.ofPayment(paymentReference));
    await this.recordOutsideRefunds(await stripe?.refunds.ofPayment(paymentReference));
  }

  /** These were made in Stripe's dashboard, or their record was lost in a restore. */
  async recordOutsideRefunds(reports: RefundReport[] = []): Promise<void> {
    const { manager } = this.database;
    for (const report of reports) {
      const { refundId: id, providerId } = report;
      const named = isUUID(id) && (await manager.findOneBy(RefundRecord, { id }));
      // After a restore, a refund that other money has closed may have the id of a lost one.
      const isOwn = named && (isUnsent(named) || named.outgoingReference === providerId);
      if (!isOwn || (await manager.existsBy(Chargeback, { providerId }))) {
        await this.record([report]);
      }
    }
  }

  /** Catches what no webhook reported. Replicas may overlap: recording twice changes nothing. */
  @Job({ everyMs: 15 * MINUTE_MS })
  async poll(): Promise<void> {
    const since = addDays(this.clock.now(), -FOLLOWED_FOR_DAYS);
    await this.record(await this.providers.stripe?.disputes.openedSince(since));
  }

  private async record(reports: ChargebackReport[] = []): Promise<void> {
    const { manager } = this.database;
    for (const report of reports) {
      const id = report.paymentId;
      const checkout = isUUID(id) && (await manager.findOneBy(Checkout, { id }));
      if (!checkout) continue;
      // The news of the chargeback may have overtaken that of its payment.
      await this.checkouts.check(checkout);
      const payment = await manager.findOneBy(IncomingPayment, { id, status: 'approved' });
      if (!payment) continue;
      await this.database.transaction((tx) => this.chargebacks.record(tx, payment, report));
    }
  }
}

import { Controller } from '@nestjs/common';
import { found, receiveMobileMoneyHint, receiveStripeEvent, type InputOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import type Stripe from 'stripe';
import { FollowChargebacks } from '../chargebacks/follow-chargebacks.job.js';
import { Checkout } from '../checkouts/checkout.entity.js';
import { FollowCheckouts } from '../checkouts/follow-checkouts.job.js';
import { Providers } from '../providers/providers.js';
import { FollowCardRefunds } from '../refunds/follow-card-refunds.job.js';
import { StripeEvent } from './stripe-event.entity.js';

/** No callback is believed. Each names something, and the provider is asked how that stands now. */
@Controller()
export class ReceiveWebhook {
  constructor(
    private readonly database: Database,
    private readonly providers: Providers,
    private readonly checkouts: FollowCheckouts,
    private readonly refunds: FollowCardRefunds,
    private readonly chargebacks: FollowChargebacks,
    private readonly clock: Clock,
  ) {}

  @Handles(receiveMobileMoneyHint)
  async hint({ token }: InputOf<typeof receiveMobileMoneyHint>): Promise<null> {
    const checkout = await this.database.manager.findOneBy(Checkout, { callbackToken: token });
    await this.checkouts.check(found(checkout));
    return null;
  }

  /** An event is noted only once it is dealt with, so that Stripe repeats one that failed. */
  @Handles(receiveStripeEvent)
  async stripe({ rawBody, signature }: InputOf<typeof receiveStripeEvent>): Promise<null> {
    const { manager } = this.database;
    const event = found(this.providers.stripe).verify(rawBody, signature);
    if (await manager.existsBy(StripeEvent, { id: event.id })) return null;
    await this.follow(event);
    await manager.upsert(StripeEvent, { id: event.id, createdAt: this.clock.now() }, ['id']);
    return null;
  }

  private async follow({ data: { object } }: Stripe.Event): Promise<void> {
    const { manager } = this.database;
    if (object.object === 'dispute') await this.chargebacks.check(object.id);
    if (object.object === 'checkout.session') {
      const checkout = await manager.findOneBy(Checkout, { providerId: object.id });
      if (checkout) await this.checkouts.check(checkout);
    }
    if (object.object === 'refund' && typeof object.payment_intent === 'string') {
      await this.refunds.check(object.payment_intent);
    }
  }
}

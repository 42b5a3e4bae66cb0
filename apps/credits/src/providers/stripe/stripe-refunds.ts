import { toFrancs } from '@sanaga/domain';
import type Stripe from 'stripe';
import type { RefundOrder, Sender, SendingStanding } from '../provider.js';
import { rethrowAsRefusal } from './stripe-client.js';

export class StripeRefunds implements Sender<RefundOrder> {
  constructor(private readonly stripe: Stripe) {}

  /** Looks for our id, because Stripe forgets an idempotency key after a day. */
  async find({ id, paymentReference }: RefundOrder): Promise<SendingStanding> {
    const { data } = await this.stripe.refunds.list({
      payment_intent: paymentReference,
      limit: 100,
    });
    const refund = data.find(({ metadata }) => metadata?.refundId === id);
    if (!refund) return { state: 'unknown' };
    if (refund.status === 'succeeded') return { state: 'sent', reference: refund.id };
    if (refund.status === 'failed' || refund.status === 'canceled') {
      return { state: 'failed', reason: refund.failure_reason ?? refund.status };
    }
    return { state: 'under_way' };
  }

  async send({ id, amountCents, paymentReference }: RefundOrder): Promise<void> {
    const amount = toFrancs(amountCents);
    await this.stripe.refunds
      .create(
        { payment_intent: paymentReference, amount, metadata: { refundId: id } },
        { idempotencyKey: `refund-${id}` },
      )
      .catch(rethrowAsRefusal);
  }
}

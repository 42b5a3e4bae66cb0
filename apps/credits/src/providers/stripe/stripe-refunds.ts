import type { ChargebackStatus } from '@sanaga/contracts';
import { toCents, toFrancs } from '@sanaga/domain';
import type Stripe from 'stripe';
import type {
  RefundHandle,
  RefundOrder,
  RefundReport,
  Sender,
  SendingStanding,
} from '../provider.js';
import { rethrowAsRefusal } from './stripe-client.js';

const MAX_LISTED = 10_000;

const ENDINGS: Partial<Record<string, ChargebackStatus>> = {
  succeeded: 'lost',
  failed: 'won',
  canceled: 'won',
};

/** Empty for a refund of a payment that something else made on the same Stripe account. */
function toReports(refund: Stripe.Refund): RefundReport[] {
  const { id, payment_intent: intent, currency, amount, metadata } = refund;
  const paymentId = typeof intent === 'object' ? intent?.metadata.paymentId : undefined;
  if (!paymentId || currency !== 'xaf') return [];
  const facts = { providerId: id, paymentId, amountCents: toCents(amount) };
  const status = ENDINGS[refund.status ?? ''] ?? 'open';
  return [{ ...facts, kind: 'refund', status, refundId: metadata?.refundId }];
}

export class StripeRefunds implements Sender<RefundOrder, RefundHandle> {
  constructor(private readonly stripe: Stripe) {}

  /** Looks for our id, because Stripe forgets an idempotency key after a day. */
  async find({ id, paymentReference }: RefundHandle): Promise<SendingStanding> {
    const { data } = await this.stripe.refunds.list({
      payment_intent: paymentReference,
      limit: 100,
    });
    const refund = data.find(({ metadata }) => metadata?.refundId === id);
    if (!refund) return { state: 'unknown' };
    const amountCents = toCents(refund.amount);
    if (refund.status === 'succeeded') return { state: 'sent', reference: refund.id, amountCents };
    if (refund.status === 'failed' || refund.status === 'canceled') {
      return { state: 'failed', reason: refund.failure_reason ?? refund.status };
    }
    return { state: 'under_way', amountCents };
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

  ofPayment(paymentReference: string): Promise<RefundReport[]> {
    return this.list({ payment_intent: paymentReference });
  }

  madeSince(instant: Date): Promise<RefundReport[]> {
    return this.list({ created: { gte: Math.floor(instant.getTime() / 1000) } });
  }

  private async list(filter: Stripe.RefundListParams): Promise<RefundReport[]> {
    const refunds = await this.stripe.refunds
      .list({ ...filter, expand: ['data.payment_intent'], limit: 100 })
      .autoPagingToArray({ limit: MAX_LISTED });
    return refunds.flatMap(toReports);
  }
}

import type { ChargebackStatus } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';
import type Stripe from 'stripe';
import type { ChargebackReport } from '../provider.js';

const MAX_LISTED = 1_000;

/** Any other status, including one that Stripe adds later, keeps the request frozen. */
const ENDINGS: Partial<Record<string, ChargebackStatus>> = {
  won: 'won',
  warning_closed: 'won',
  lost: 'lost',
};

/** Empty for a dispute of a payment that something else made on the same Stripe account. */
function toReports(dispute: Stripe.Dispute): ChargebackReport[] {
  const { id, payment_intent: intent, currency, amount } = dispute;
  const paymentId = typeof intent === 'object' ? intent?.metadata.paymentId : undefined;
  if (!paymentId || currency !== 'xaf') return [];
  // A prevented dispute was either blocked, or settled by returning the money.
  const wasTaken = dispute.balance_transactions.length > 0;
  const status =
    dispute.status === 'prevented' ? (wasTaken ? 'lost' : 'won') : ENDINGS[dispute.status];
  const facts = { providerId: id, paymentId, amountCents: toCents(amount) };
  return [{ ...facts, kind: 'dispute', status: status ?? 'open' }];
}

export class StripeDisputes {
  constructor(private readonly stripe: Stripe) {}

  async find(id: string): Promise<ChargebackReport[]> {
    return toReports(await this.stripe.disputes.retrieve(id, { expand: ['payment_intent'] }));
  }

  async ofPayment(paymentReference: string): Promise<ChargebackReport[]> {
    const { data } = await this.stripe.disputes.list({
      payment_intent: paymentReference,
      expand: ['data.payment_intent'],
    });
    return data.flatMap(toReports);
  }

  async openedSince(instant: Date): Promise<ChargebackReport[]> {
    const disputes = await this.stripe.disputes
      .list({
        created: { gte: Math.floor(instant.getTime() / 1000) },
        expand: ['data.payment_intent'],
        limit: 100,
      })
      .autoPagingToArray({ limit: MAX_LISTED });
    return disputes.flatMap(toReports);
  }
}

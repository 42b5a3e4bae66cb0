import type { MoneyTrail, PastPayment, PaymentOutcome } from '@sanaga/contracts';
import { shareOf, toCents } from '@sanaga/domain';
import { allocatePayment } from '../escrow/allocate-payment.js';
import { Escrow } from '../escrow/escrow.entity.js';
import { escrowRefundPosting, releasePosting } from '../escrow/settlement-postings.js';
import type { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { credit, debit } from '../ledger/entries.js';
import type { PastAgent } from './past-agent.js';
import type { PastBooks } from './past-books.js';
import { refundInThePast } from './past-refunds.js';
import { concludeRemittance, keepRemittance, pastRemittance } from './past-remittances.js';

const RECEIVED: Record<PaymentOutcome, (totalCents: number) => number | null> = {
  arrives: (totalCents) => totalCents,
  exceeds: (totalCents) => totalCents + toCents(1_000),
  falls_short: (totalCents) => shareOf(totalCents, 90),
  fails: () => null,
};

/** One request's payments and its settlement. */
export class PastEscrow {
  private readonly escrow: Escrow;
  private funding?: IncomingPayment;

  constructor(
    private readonly books: PastBooks,
    private readonly trail: MoneyTrail,
    private readonly agentOf: (agentId: string) => PastAgent,
  ) {
    const { requestId, customerId } = trail;
    this.escrow = { requestId, customerId, paymentId: null, fundedAt: null, closedAt: null };
  }

  plan(): void {
    const { books, trail } = this;
    books.batch.add(Escrow, this.escrow);
    for (const payment of trail.payments) this.planPayment(payment);
    for (const fee of trail.fees) this.agentOf(fee.agentId).planFee(trail.requestId, fee);
    if (trail.settlement) books.agenda.at(trail.settlement.atMs, () => this.settle());
  }

  private planPayment({ verdict, ...sending }: PastPayment): void {
    const { books } = this;
    const { requestId, customerId: senderId, totalCents: amountCents } = this.trail;
    const intent = { purpose: 'payment', senderId, requestId, amountCents } as const;
    const phoneNumber = `+23767000${books.dice.digits(4)}`;
    const payment = pastRemittance(books, intent, { phoneNumber, ...sending });
    if (!verdict) {
      keepRemittance(books, payment);
      return;
    }
    books.agenda.at(verdict.atMs, () => {
      const receivedCents = RECEIVED[verdict.outcome](amountCents);
      if (receivedCents) this.receive(payment, receivedCents);
      else concludeRemittance(books, payment, { receivedCents: null, refundCents: 0 });
    });
  }

  private receive(pending: IncomingPayment, receivedCents: number): void {
    const { books, escrow } = this;
    const { requestId } = escrow;
    const { heldCents, refund } = allocatePayment(escrow, pending.amountCents, receivedCents);
    const refundCents = refund?.amountCents ?? 0;
    const payment = concludeRemittance(books, pending, { receivedCents, refundCents });
    books.post({
      kind: 'payment',
      causeId: payment.id,
      requestId,
      entries: [
        debit('cash', receivedCents),
        credit(['escrow', requestId], heldCents),
        credit('refunds_owed', refundCents),
      ],
    });
    if (refund) refundInThePast(books, payment, refund);
    if (heldCents === 0) return;
    this.funding = payment;
    Object.assign(escrow, { paymentId: payment.id, fundedAt: books.now });
  }

  private settle(): void {
    const { books, escrow, funding } = this;
    const { requestId, settlement } = this.trail;
    escrow.closedAt = books.now;
    if (settlement?.release) {
      const { agentId, split } = settlement.release;
      books.post(releasePosting(requestId, settlement.release));
      this.agentOf(agentId).earnings.add(requestId, split);
    }

    const amountCents = books.balanceOf('escrow', requestId);
    if (!funding || amountCents === 0) return;
    books.post(escrowRefundPosting(requestId, amountCents));
    refundInThePast(books, funding, { reason: 'settlement', amountCents });
  }
}

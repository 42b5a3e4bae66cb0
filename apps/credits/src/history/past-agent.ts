import type { PastFee, PaymentMethod, PostedTransfer, Purse } from '@sanaga/contracts';
import { DAY_MS, HOUR_MS, MINUTE_MS, MOBILE_PROVIDERS } from '@sanaga/domain';
import { ClaimFee } from '../fees/claim-fee.entity.js';
import type { IncomingPayment } from '../incoming/incoming-payment.entity.js';
import { credit, debit } from '../ledger/entries.js';
import type { PastBooks } from './past-books.js';
import { PastEarnings } from './past-earnings.js';
import { concludeRemittance, keepRemittance, pastRemittance } from './past-remittances.js';

/** One agent's prepaid credit: the fees that they pay, and the deposits that cover them. */
export class PastAgent {
  readonly earnings: PastEarnings;

  constructor(
    private readonly books: PastBooks,
    private readonly purse: Purse,
  ) {
    this.earnings = new PastEarnings(books, purse);
  }

  planFee(
    requestId: string,
    { claimId, agentId, feeCents, chargedAtMs, voidedAtMs }: PastFee,
  ): void {
    const { books } = this;
    const fee: ClaimFee = {
      claimId,
      requestId,
      agentId,
      transferId: null,
      chargedAt: new Date(chargedAtMs),
      voidedAt: voidedAtMs === null ? null : new Date(voidedAtMs),
    };
    books.batch.add(ClaimFee, fee);
    if (feeCents === 0) return;

    // A moment early, so that lists which sort by time show the deposit before its fee.
    books.agenda.at(chargedAtMs - 1, () => this.cover(feeCents));
    books.agenda.at(chargedAtMs, () => {
      const charge = this.charge(fee, feeCents);
      fee.transferId = charge.id;
      if (voidedAtMs) books.agenda.at(voidedAtMs, () => books.reverse(charge, 'claim_fee_return'));
    });
  }

  /** Leaves something in the admin's queues, and one deposit that was refused. */
  planEnding(): void {
    const { books, purse } = this;
    const { agenda, dice } = books;
    const deposit = () => this.deposit('transfer', purse.topUpCents);
    agenda.at(agenda.untilMs - dice.between(5, 30) * DAY_MS, () => {
      concludeRemittance(books, deposit(), { receivedCents: null, refundCents: 0 });
    });
    agenda.at(agenda.untilMs - dice.between(1, 20) * HOUR_MS, () => {
      keepRemittance(books, deposit());
      this.earnings.askForPayout();
    });
  }

  private charge({ claimId, requestId, agentId }: ClaimFee, feeCents: number): PostedTransfer {
    // Another claim of the same millisecond may have taken the credit.
    this.cover(feeCents);
    const entries = [debit(['credit', agentId], feeCents), credit('fees', feeCents)];
    return this.books.post({ kind: 'claim_fee', causeId: claimId, requestId, agentId, entries });
  }

  private cover(feeCents: number): void {
    const { books, purse } = this;
    const { agentId } = purse;
    if (books.balanceOf('credit', agentId) >= feeCents) return;
    const cents = Math.max(purse.topUpCents, feeCents);
    if (books.dice.chance(0.2) && this.earnings.moveToCredit(cents)) return;

    const deposit = this.deposit(books.dice.favourFirst(['transfer', ...MOBILE_PROVIDERS]), cents);
    concludeRemittance(books, deposit, { receivedCents: cents, refundCents: 0 });
    const entries = [debit('cash', cents), credit(['credit', agentId], cents)];
    books.post({ kind: 'deposit', causeId: deposit.id, agentId, entries });
  }

  private deposit(method: PaymentMethod, amountCents: number): IncomingPayment {
    const { books } = this;
    const { agentId: senderId, phone: phoneNumber } = this.purse;
    const waitedMs = (method === 'transfer' ? books.dice.between(20, 240) : 1) * MINUTE_MS;
    return pastRemittance(
      books,
      { purpose: 'deposit', senderId, requestId: null, amountCents },
      { id: books.dice.uuid(), method, phoneNumber, sentAtMs: books.now.getTime() - waitedMs },
    );
  }
}

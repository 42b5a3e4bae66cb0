import { payoutChanged, type PostedTransfer, type Purse } from '@sanaga/contracts';
import {
  agentPayoutCents,
  DAY_MS,
  HOUR_MS,
  MOBILE_PROVIDERS,
  shareOf,
  type EscrowSplit,
} from '@sanaga/domain';
import { CommissionRecord } from '../earnings/commission-record.entity.js';
import { credit, debit, type AccountName } from '../ledger/entries.js';
import type { Posting } from '../ledger/ledger.js';
import type { PayoutNumberRecord } from '../payouts/payout-number.entity.js';
import { PayoutRecord } from '../payouts/payout.entity.js';
import { newPayout, payoutNews, payoutPosting } from '../payouts/payouts.js';
import type { PastBooks } from './past-books.js';

const PAYOUT_EVERY_MS = 21 * DAY_MS;

/** One agent's earnings: what each release adds, and the payouts that take most of it. */
export class PastEarnings {
  readonly payoutNumber: PayoutNumberRecord;
  private readonly unpaid: CommissionRecord[] = [];
  /** What has been taken out, and does not yet cover a whole record. */
  private spareCents = 0;
  private nextPayoutAtMs?: number;

  constructor(
    private readonly books: PastBooks,
    { agentId, phone: phoneNumber }: Purse,
  ) {
    const mobileProvider = books.dice.favourFirst(MOBILE_PROVIDERS);
    const usableFrom = new Date(books.agenda.untilMs);
    this.payoutNumber = { agentId, mobileProvider, phoneNumber, usableFrom };
  }

  add(requestId: string, split: EscrowSplit): void {
    const { batch, now } = this.books;
    const record: CommissionRecord = {
      id: requestId,
      ...split,
      agentId: this.payoutNumber.agentId,
      status: 'pending',
      createdAt: now,
    };
    batch.add(CommissionRecord, record);
    this.unpaid.push(record);
    this.nextPayoutAtMs ??= now.getTime() + PAYOUT_EVERY_MS;
    if (now.getTime() < this.nextPayoutAtMs) return;
    this.nextPayoutAtMs = now.getTime() + PAYOUT_EVERY_MS;
    this.books.agenda.after(HOUR_MS, () => this.askForPayout());
  }

  /** False if the earnings do not reach. */
  moveToCredit(amountCents: number): boolean {
    const { agentId } = this.payoutNumber;
    if (this.books.balanceOf('earnings', agentId) < amountCents) return false;
    const posting = { kind: 'earnings_to_credit', causeId: this.books.dice.uuid() } as const;
    this.withdraw(posting, ['credit', agentId], amountCents);
    this.markPaid(amountCents);
    return true;
  }

  askForPayout(): void {
    const { agenda, dice, now } = this.books;
    const { agentId, usableFrom } = this.payoutNumber;
    const amountCents = shareOf(this.books.balanceOf('earnings', agentId), 75);
    if (amountCents === 0) return;
    if (now < usableFrom) this.payoutNumber.usableFrom = now;

    const id = dice.uuid();
    const posting = { kind: 'payout_reservation', causeId: id } as const;
    const reservation = this.withdraw(posting, 'payouts_owed', amountCents);
    const asked = { id, amountCents, reservationId: reservation.id, createdAt: now };
    const payout = { ...newPayout(asked, this.payoutNumber), version: 1 };
    const reviewedAtMs = now.getTime() + dice.between(24, 48) * HOUR_MS;
    if (reviewedAtMs > agenda.untilMs) this.keep(payout);
    else agenda.at(reviewedAtMs, () => this.review(payout, reservation));
  }

  private review(pending: PayoutRecord, reservation: PostedTransfer): void {
    const { books } = this;
    const { id, amountCents } = pending;
    const payout = { ...pending, reviewedBy: books.adminId, version: 2 };
    if (books.dice.chance(0.08)) {
      books.reverse(reservation, 'payout_return');
      books.audit('payout.rejected', id, { amountCents });
      this.keep({ ...payout, status: 'rejected', adminNotes: 'The wallet is over its limit.' });
      return;
    }
    const outgoingReference = books.newOutgoingReference();
    books.post(payoutPosting(payout));
    books.audit('payout.approved', id, { amountCents, outgoingReference });
    this.markPaid(amountCents);
    this.keep({ ...payout, status: 'paid', outgoingReference });
  }

  private withdraw(posting: Pick<Posting, 'kind' | 'causeId'>, to: AccountName, cents: number) {
    const { agentId } = this.payoutNumber;
    const entries = [debit(['earnings', agentId], cents), credit(to, cents)];
    return this.books.post({ agentId, entries, ...posting });
  }

  /** The rule of `markCommissionsPaid`. */
  private markPaid(withdrawnCents: number): void {
    this.spareCents += withdrawnCents;
    let oldest;
    while ((oldest = this.unpaid[0]) && agentPayoutCents(oldest) <= this.spareCents) {
      this.spareCents -= agentPayoutCents(oldest);
      oldest.status = 'paid';
      this.unpaid.shift();
    }
  }

  private keep(payout: PayoutRecord): void {
    const { batch, now } = this.books;
    batch.add(PayoutRecord, payout);
    batch.record(payoutChanged, payoutNews(payout), { at: now, actorId: payout.reviewedBy });
  }
}

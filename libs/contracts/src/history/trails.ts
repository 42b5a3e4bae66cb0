import type { EscrowSplit } from '@sanaga/domain';
import type { PaymentMethod } from '../credits/incoming-payments.js';
import { historyCall } from './history-call.js';

export type PaymentOutcome = 'arrives' | 'exceeds' | 'falls_short' | 'fails';

export interface PastPayment {
  id: string;
  method: PaymentMethod;
  sentAtMs: number;
  /** Null while an admin has yet to look. */
  verdict: { outcome: PaymentOutcome; atMs: number } | null;
}

export interface PastFee {
  claimId: string;
  agentId: string;
  feeCents: number;
  chargedAtMs: number;
  voidedAtMs: number | null;
}

/** All that `requests` would have told `credits` about one request. */
export interface MoneyTrail {
  requestId: string;
  customerId: string;
  totalCents: number;
  payments: PastPayment[];
  fees: PastFee[];
  settlement: { atMs: number; release: { agentId: string; split: EscrowSplit } | null } | null;
}

/** How one agent handles money. */
export interface Purse {
  agentId: string;
  phone: string;
  /** What they deposit whenever their credit does not cover a fee. */
  topUpCents: number;
  /** Whether the history ends with a deposit and a payout of theirs waiting for an admin. */
  endsWaiting: boolean;
}

/** `trails` must hold every request of these agents, so that their accounts run in time order. */
export interface MoneyChapter {
  trails: MoneyTrail[];
  purses: Purse[];
  adminId: string;
  untilMs: number;
}

export const writePastMoney = historyCall<MoneyChapter>('credits.write-past-money');

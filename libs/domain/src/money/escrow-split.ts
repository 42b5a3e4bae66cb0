import { CENTS_PER_FRANC } from './money.js';

export interface Shares {
  commissionPercent: number;
  platformPercent: number;
}

export interface EscrowSplit {
  shippingCents: number;
  commissionCents: number;
  /** Repays the official fees that the agent fronted. */
  allowanceCents: number;
  platformCents: number;
}

/** Rounded down to whole francs. */
export const shareOf = (cents: number, percent: number): number =>
  Math.floor((cents * percent) / (100 * CENTS_PER_FRANC)) * CENTS_PER_FRANC;

/** Shipping is paid first. Shares round down to whole francs; the allowance takes the rest. */
export function splitEscrow(
  releasedCents: number,
  shippingOwedCents: number,
  shares: Shares,
): EscrowSplit {
  const shippingCents = Math.min(releasedCents, shippingOwedCents);
  const serviceCents = releasedCents - shippingCents;
  const commissionCents = shareOf(serviceCents, shares.commissionPercent);
  const platformCents = shareOf(serviceCents, shares.platformPercent);
  const allowanceCents = serviceCents - commissionCents - platformCents;
  return { shippingCents, commissionCents, allowanceCents, platformCents };
}

export const agentPayoutCents = (split: EscrowSplit): number =>
  split.shippingCents + split.commissionCents + split.allowanceCents;

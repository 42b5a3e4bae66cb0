import { shareOf } from '@sanaga/domain';
import type { Totals } from '../totals/daily-totals.js';

/** Fixed by the card's name, "Net Revenue (15%)": it is not the platform's share of a request. */
const NET_REVENUE_PERCENT = 15;

export function moneyFiguresOf(totals: Totals) {
  const platformRevenueCents = totals.netFeesCents + totals.completionRevenueCents;
  return {
    platformRevenueCents,
    netRevenueCents: shareOf(platformRevenueCents, NET_REVENUE_PERCENT),
    actualEarningsCents:
      totals.netFeesCents + totals.platformShareCents - totals.chargebackLossCents,
    assignmentRevenueCents: totals.netFeesCents,
    completionRevenueCents: totals.completionRevenueCents,
    creditFloatCents: totals.depositedCents - totals.netFeesCents,
    agentCreditsCents: totals.agentCreditCents,
    commissionEarnedCents: totals.commissionCents,
  };
}

import type { PeriodFigures } from '@sanaga/contracts';
import { toCents, toFrancs, type DateRange } from '@sanaga/domain';
import { revenueFiguresOf } from '../overview/money-figures.js';
import type { Totals } from '../totals/daily-totals.js';

export const ratioOf = (sum: number, count: number): number | null =>
  count > 0 ? sum / count : null;

export const wholeMeanOf = (sum: number, count: number): number | null =>
  count > 0 ? Math.round(sum / count) : null;

export function periodFiguresOf(
  range: DateRange,
  totals: Totals,
  openingCreditCents: number,
): PeriodFigures {
  const feeFrancs = wholeMeanOf(toFrancs(totals.netFeesCents), totals.deliveredRequests);
  return {
    ...range,
    ...revenueFiguresOf(totals),
    platformCommissionCents: totals.platformShareCents,
    refundedCents: totals.refundedCents,
    agentCreditsCents: openingCreditCents + totals.agentCreditCents,
    creditDepositsCents: totals.depositedCents,
    approvedDeposits: totals.deposits,
    returnedFeesCents: totals.returnedFeesCents,
    feePerDeliveryCents: feeFrancs === null ? null : toCents(feeFrancs),
    totalRequests: totals.requests,
    deliveredRequests: totals.deliveredRequests,
    completionRate: ratioOf(totals.completedRequests, totals.paidRequests),
  };
}

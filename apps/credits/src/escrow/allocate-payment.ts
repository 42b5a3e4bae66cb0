import type { RefundReason } from '@sanaga/contracts';

interface Allocation {
  heldCents: number;
  refund: { reason: RefundReason; amountCents: number } | null;
}

/** An open, empty escrow takes the bill's exact total from one payment. The rest goes back. */
export function allocatePayment(
  escrow: { fundedAt: Date | null; closedAt: Date | null },
  totalCents: number,
  receivedCents: number,
): Allocation {
  const holding = (heldCents: number, reason: RefundReason): Allocation => ({
    heldCents,
    refund: receivedCents > heldCents ? { reason, amountCents: receivedCents - heldCents } : null,
  });
  if (escrow.closedAt) return holding(0, 'late_payment');
  if (escrow.fundedAt) return holding(0, 'second_payment');
  if (receivedCents < totalCents) return holding(0, 'short_payment');
  return holding(totalCents, 'excess_payment');
}

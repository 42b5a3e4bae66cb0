import type { Share } from '@sanaga/contracts';
import type { OrderEdit } from '../order-edit.js';
import { byId, sum } from '../order.js';

export const totalOf = (shares: Share[]): number => sum(shares.map((each) => each.amountCents));

/** Removes up to `cents` from the front of `shares`, and returns what it took of each. */
export function takeShares(shares: Share[], cents: number): Share[] {
  const taken: Share[] = [];
  let wantedCents = cents;
  while (wantedCents > 0) {
    const share = shares.shift();
    if (!share) break;
    const amountCents = Math.min(wantedCents, share.amountCents);
    const leftCents = share.amountCents - amountCents;
    if (leftCents > 0) shares.unshift({ ...share, amountCents: leftCents });
    if (amountCents > 0) taken.push({ ...share, amountCents });
    wantedCents -= amountCents;
  }
  return taken;
}

/** Sends each share back to whoever paid it. One change makes one refund for each payment. */
export function refundShares(edit: OrderEdit, shares: Share[], requestId?: string): void {
  for (const { billId, amountCents } of shares) {
    const bill = byId(edit.order.bills, billId);
    if (bill.status !== 'paid' || amountCents === 0) continue;
    bill.heldCents -= amountCents;
    bill.refundedCents += amountCents;
    let refund = edit.refunds.find((each) => each.billId === billId);
    if (!refund) edit.refunds.push((refund = { billId, amountCents: 0, requestIds: [] }));
    refund.amountCents = Number(refund.amountCents) + amountCents;
    if (requestId && !refund.requestIds.includes(requestId)) refund.requestIds.push(requestId);
  }
}

import assert from 'node:assert/strict';
import { agentPayoutCents } from '@sanaga/domain';
import type { DocumentRequest } from '../document-request.entity.js';
import type { OrderEdit } from '../order-edit.js';
import { agentOfJob, byId } from '../order.js';
import { NOTHING_AWAITED } from '../progress.js';
import { refundShares, takeShares, totalOf } from './shares.js';
import { parcelsBilledTo, splitOf } from './split-of.js';

function settle(edit: OrderEdit, request: DocumentRequest): void {
  const { order } = edit;
  const { id: requestId } = request;
  const parcels = parcelsBilledTo(request, order);
  // A refund is taken from the front, so unused shipping goes back to whoever paid for it.
  const money = [
    ...parcels.flatMap(({ sentAt, payers }) => (sentAt ? [] : payers)),
    ...request.payers,
    ...parcels.flatMap(({ sentAt, payers }) => (sentAt ? payers : [])),
  ];
  const { refundCents, payees } = splitOf(request, order);
  refundShares(edit, takeShares(money, refundCents), requestId);
  for (const { jobId, parcel, split } of payees) {
    const agentId = agentOfJob(jobId, order);
    assert(agentId, 'Money is released only to a job that has an agent');
    const from = takeShares(money, agentPayoutCents(split) + split.platformCents);
    for (const { billId, amountCents } of from) byId(order.bills, billId).heldCents -= amountCents;
    if (parcel) parcel.isReleasedApart = true;
    edit.releases.push({ id: parcel?.id ?? requestId, requestId, agentId, split, from });
  }
  assert.equal(totalOf(money), 0, 'A settlement leaves nothing over');
  request.refundedCents = refundCents;
  if (payees.length === 0) request.paymentStatus = 'refunded';
  else request.paymentStatus = refundCents > 0 ? 'partially_refunded' : 'released';
}

/** Decides where the money of the requests that end goes. `credits` then moves it. */
export function settleEndings(edit: OrderEdit): void {
  for (const request of edit.endings.keys()) {
    if (request.paymentStatus === 'held') settle(edit, request);
    Object.assign(request, NOTHING_AWAITED);
    for (const parcel of parcelsBilledTo(request, edit.order)) parcel.settledAt = edit.now;
  }
  edit.endings.clear();
}

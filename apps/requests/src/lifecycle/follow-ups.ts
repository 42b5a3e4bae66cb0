// How a follow-up keeps step with the paper that it works on.
import { awaitsPaper, type DocumentRequest } from './document-request.entity.js';
import { dueAfter } from './due-date.js';
import type { OrderEdit } from './order-edit.js';
import { followUpsOf, openRequests, parentOf } from './order.js';
import { hasReached, isFinished, isOutOfReach, takeOutOfParcels } from './parcels/whereabouts.js';
import { NO_DOCUMENT, NOTHING_AWAITED } from './progress.js';
import { carryOut } from './transition.js';
import { CANCELLATION } from './transitions.js';

const BY_SYSTEM = { actor: 'system' } as const;

/** A refunded request takes its follow-ups with it, and they end for the same reason. */
export function endFollowUps(edit: OrderEdit): void {
  for (const [parent, way] of [...edit.endings]) {
    const cause = edit.history.findLast(({ requestId }) => requestId === parent.id);
    if (way !== 'refund' || !cause) continue;
    const ending = { ...CANCELLATION, to: parent.status, change: cause.change };
    for (const followUp of followUpsOf(parent, edit.order)) {
      carryOut(edit, ending, followUp, { isDisputed: false });
    }
  }
}

function awaitNewPaper(edit: OrderEdit, followUp: DocumentRequest): void {
  takeOutOfParcels(edit.order, [followUp]);
  const waiting = { ...NO_DOCUMENT, ...NOTHING_AWAITED, paperArrivedAt: null };
  edit.record(followUp, 'paper_awaited', { ...waiting, status: 'agent_assigned' }, BY_SYSTEM);
}

export function followPapers(edit: OrderEdit): void {
  const { order, now } = edit;
  for (const followUp of openRequests(order)) {
    const parent = parentOf(followUp, order);
    if (!parent) continue;
    if (!awaitsPaper(followUp)) {
      if (!parent.certifiedAt && !parent.settledAt) awaitNewPaper(edit, followUp);
    } else if (isOutOfReach(parent, order)) {
      const ending = { ...CANCELLATION, change: 'paper_missed' } as const;
      carryOut(edit, ending, followUp, { isDisputed: false }, BY_SYSTEM);
    } else if (
      followUp.agentId &&
      isFinished(parent) &&
      hasReached(parent, followUp.jobId, order)
    ) {
      const started = { paperArrivedAt: now, ...dueAfter(followUp, now) };
      edit.record(followUp, 'papers_arrived', started, BY_SYSTEM);
    }
  }
}

/** Where the scan is the delivery, a request is delivered once nobody needs its paper. */
export function deliverScans(edit: OrderEdit): void {
  const { order, now } = edit;
  if (order.address) return;
  for (const request of openRequests(order)) {
    const isNeeded = followUpsOf(request, order).some(({ certifiedAt }) => !certifiedAt);
    if (request.status === 'delivered' || !isFinished(request) || isNeeded) continue;
    edit.record(request, 'delivered', { status: 'delivered', deliveredAt: now }, BY_SYSTEM);
  }
}

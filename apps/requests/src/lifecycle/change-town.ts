import type { DocumentRequest } from './document-request.entity.js';
import { addJob, assignmentOf, isSameTown } from './jobs.js';
import { refundShares } from './money/shares.js';
import type { OrderEdit } from './order-edit.js';
import { byId, workOf } from './order.js';
import { takeOutOfParcels } from './parcels/whereabouts.js';
import { NO_AGENT, NOTHING_AWAITED } from './progress.js';
import { searchTextOf } from './search-text.js';

/** An unforeseen fee was one office's, and the agent in the new town will not have to pay it. */
function refundOfficialFees(edit: OrderEdit, request: DocumentRequest): void {
  const fees = request.payers.filter(
    ({ billId }) => byId(edit.order.bills, billId).kind === 'official_fee',
  );
  refundShares(edit, fees);
  request.payers = request.payers.filter((share) => !fees.includes(share));
  request.officialFeeCents = 0;
}

/**
 * Moves a document to the job of its new town, or to a new job. The agent that it leaves gets the
 * fee back. An agent whose job it joins did not choose it, and so pays none.
 */
export function changeTown(edit: OrderEdit, request: DocumentRequest, town: string): void {
  const { order, now } = edit;
  const notes = { edits: [{ field: 'town', from: request.town, to: town }] };
  const renamed = { town, searchText: searchTextOf({ ...request, town }) };
  if (isSameTown(town, request.town)) {
    byId(order.jobs, request.jobId).town = town;
    edit.record(request, 'town_changed', { ...renamed, ...NOTHING_AWAITED }, notes);
    return;
  }
  const job =
    order.jobs.find(
      (each) =>
        isSameTown(each.town, town) &&
        workOf(each.id, order).length > 0 &&
        !(each.agentId && request.awaitsScreening),
    ) ?? addJob(order, town);
  if (request.agentId) edit.endedClaims.push({ requestId: request.id, ending: 'voided' });
  takeOutOfParcels(order, [request]);
  refundOfficialFees(edit, request);
  const moved = { ...renamed, ...NO_AGENT, status: 'pending', offeredAt: null } as const;
  edit.record(request, 'town_changed', { ...moved, jobId: job.id }, notes);
  if (!job.agentId) return;
  edit.record(request, 'assigned', assignmentOf(request, job.agentId, now), { actor: 'system' });
}

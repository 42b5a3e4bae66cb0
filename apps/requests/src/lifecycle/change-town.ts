import type { DocumentRequest } from './document-request.entity.js';
import { addJob, assignmentOf, isSameTown } from './jobs.js';
import type { OrderEdit } from './order-edit.js';
import { byId, workOf } from './order.js';
import { takeOutOfParcels } from './parcels/whereabouts.js';
import { NO_AGENT, NOTHING_AWAITED } from './progress.js';
import { searchTextOf } from './search-text.js';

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
    return edit.record(request, 'town_changed', { ...renamed, ...NOTHING_AWAITED }, notes);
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
  const moved = { ...renamed, ...NO_AGENT, status: 'pending', offeredAt: null } as const;
  edit.record(request, 'town_changed', { ...moved, jobId: job.id }, notes);
  if (!job.agentId) return;
  edit.record(request, 'assigned', assignmentOf(request, job.agentId, now), { actor: 'system' });
}

import type { HistoryActor } from '@sanaga/contracts';
import type { Claim } from '../claims/claim.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import type { HistoryRecord } from '../lifecycle/history.entity.js';
import { RESOLUTIONS, TRANSITIONS } from '../lifecycle/transitions.js';

type Parties = Pick<DocumentRequest, 'customerId' | 'agentId'>;

/** The assignments whose agent has since left. Only their claims say who that agent was. */
export function formerAssignments(history: HistoryRecord[], { agentId }: Parties): HistoryRecord[] {
  const assignments = history.filter(({ change }) => change === 'assigned');
  return agentId ? assignments.slice(0, -1) : assignments;
}

interface Circumstances {
  request: Parties;
  history: HistoryRecord[];
  formerClaims: Pick<Claim, 'agentId' | 'endedAt'>[];
}

/** No admin may assign themselves, so whoever gave themselves the request acted as an agent. */
function wasClaimed(entry: HistoryRecord, { request, history, formerClaims }: Circumstances) {
  const { actorId, changedAt, fromStatus } = entry;
  if (fromStatus !== 'pending') return false;
  if (!formerAssignments(history, request).includes(entry)) return actorId === request.agentId;
  return formerClaims.some(
    ({ agentId, endedAt }) => agentId === actorId && endedAt !== null && endedAt >= changedAt,
  );
}

/** The role in which someone made a change. It names no person, so every reader may see it. */
export function actorOf(entry: HistoryRecord, circumstances: Circumstances): HistoryActor {
  const { change, actorId } = entry;
  if (change === 'submitted') return 'customer';
  // The customer pays, but the entry is made later, when the money reaches the escrow.
  if (change === 'paid') return 'system';
  if (change === 'assigned') return wasClaimed(entry, circumstances) ? 'agent' : 'admin';
  if (change === 'disputed') {
    return actorId === circumstances.request.customerId ? 'customer' : 'agent';
  }
  const rows = [...Object.values(TRANSITIONS), ...Object.values(RESOLUTIONS)];
  return rows.find((row) => row.change === change)?.by[0] ?? 'system';
}

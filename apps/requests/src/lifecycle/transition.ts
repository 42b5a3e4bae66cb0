import type { ErrorCode, Party, RequestChange } from '@sanaga/contracts';
import type { RequestStatus } from '@sanaga/domain';
import type { DocumentRequest, RequestPatch } from './document-request.entity.js';

/** Returns why the transition is refused, if it is. */
export type Guard = (request: DocumentRequest) => ErrorCode | undefined;

/** One row of the rules: who may do something, when, and all that follows from it. */
export interface Transition {
  by: readonly (Party | 'system')[];
  from: readonly RequestStatus[];
  guards?: readonly Guard[];
  /** Absent when the status stays. */
  to?: RequestStatus;
  sets?: (request: DocumentRequest, now: Date) => RequestPatch;
  /** Closes the escrow. `release` pays out all but `refundAtRelease`. */
  escrow?: 'release' | 'refund';
  /** Ends the agent's claim. Only `voided` returns the fee. */
  claim?: 'voided' | 'handed_back' | 'forfeited';
  change: RequestChange;
}

export function whyNot(
  { by, from, guards = [], escrow, claim }: Transition,
  request: DocumentRequest,
  party: Party | 'system',
): ErrorCode | undefined {
  if (!by.includes(party)) return 'not_found';
  if (!from.includes(request.status)) return 'invalid_transition';
  if (request.isFrozen && (escrow ?? claim)) return 'request_frozen';
  return guards.map((guard) => guard(request)).find(Boolean);
}

import { STATUS_CHAIN, type RequestStatus } from '@sanaga/domain';
import type { DocumentRequest, RequestPatch } from './document-request.entity.js';
import { held, withAgent } from './guards.js';
import { NO_DOCUMENT, NOT_SHIPPED, NOTHING_AWAITED } from './progress.js';
import type { Transition } from './transition.js';
import { backToPool, dueAnewIfOut, TRANSITIONS } from './transitions.js';

/** Leaves the dates as they would be, had the request reached `status` step by step. */
function progressAt(status: RequestStatus, request: DocumentRequest, now: Date): RequestPatch {
  const certified = { ...NOTHING_AWAITED, certifiedAt: request.certifiedAt ?? now };
  const shipped = { ...certified, shippedAt: request.shippedAt ?? now, deliveredAt: null };
  if (status === 'delivered') return { ...shipped, shippedAt: request.shippedAt, deliveredAt: now };
  if (status === 'shipped') return shipped;
  if (status === 'certified') return { ...certified, ...NOT_SHIPPED };
  return request.certifiedAt ? { ...NO_DOCUMENT, ...dueAnewIfOut(request, now) } : {};
}

/** The admin's free selector. */
export function statusOverride(to: RequestStatus, agentAtFault = false): Transition {
  const { guards = [], ...base } = TRANSITIONS.set_status;
  const row = { ...base, guards, to, from: STATUS_CHAIN.filter((status) => status !== to) };
  const claim = agentAtFault ? 'forfeited' : 'voided';
  if (to === 'cancelled' || to === 'rejected') return { ...row, claim, escrow: 'refund' };
  if (to === 'pending') return { ...row, claim, sets: backToPool };
  return {
    ...row,
    guards: [...guards, held, withAgent],
    sets: (request, now) => progressAt(to, request, now),
  };
}

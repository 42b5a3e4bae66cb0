import type { DeadlineKind } from '@sanaga/contracts';
import { addDays } from '@sanaga/domain';
import { nextChaseAt } from './chasing.js';
import { isOffered, type DocumentRequest } from './document-request.entity.js';
import { overdueAt } from './due-date.js';
import { awaitsScanCheck } from './guards.js';
import { waitsOf } from './waits.js';

const REMINDER_DAYS_BEFORE: Record<DeadlineKind, number> = {
  unpaid_expiry: 2,
  pool_expiry: 2,
  scan_check_end: 0.5,
  release: 2,
};

export interface Deadline {
  kind: DeadlineKind;
  at: Date;
}

export type Timer = { at: Date } & (
  | { does: 'remind' | 'run_out'; deadline: Deadline }
  | { does: 'report_overdue' }
  | { does: 'chase' }
);

/** An agent who marks a parcel delivered early does not get paid early. */
function releaseAt({ shippedAt, terms }: DocumentRequest, deliveredAt: Date): Date {
  const arrival = shippedAt ? addDays(shippedAt, terms.transitDays) : deliveredAt;
  return addDays(arrival > deliveredAt ? arrival : deliveredAt, terms.releaseAfterDays);
}

/** What will happen to the request by itself. Nothing does during a dispute or a chargeback. */
export function deadlineOf(request: DocumentRequest): Deadline | null {
  const { terms, offeredAt, certifiedAt, deliveredAt } = request;
  if (request.settledAt || request.isDisputed || request.isFrozen) return null;
  if (request.paymentStatus === 'unpaid' && !request.hasPaymentUnderReview) {
    return { kind: 'unpaid_expiry', at: addDays(request.createdAt, terms.unpaidExpiryDays) };
  }
  if (offeredAt && isOffered(request)) {
    return { kind: 'pool_expiry', at: addDays(offeredAt, terms.poolExpiryDays) };
  }
  if (certifiedAt && awaitsScanCheck(request)) {
    return { kind: 'scan_check_end', at: addDays(certifiedAt, terms.scanCheckHours / 24) };
  }
  return deliveredAt && { kind: 'release', at: releaseAt(request, deliveredAt) };
}

/** Every open request has one. */
export function nextTimerOf(request: DocumentRequest): Timer | undefined {
  const timers: Timer[] = [];
  const deadline = deadlineOf(request);
  if (deadline) {
    const wasReminded = request.remindedOf?.getTime() === deadline.at.getTime();
    const reminderAt = addDays(deadline.at, -REMINDER_DAYS_BEFORE[deadline.kind]);
    timers.push(
      wasReminded
        ? { does: 'run_out', at: deadline.at, deadline }
        : { does: 'remind', at: reminderAt, deadline },
    );
  }
  const missedAt = overdueAt(request);
  if (missedAt) timers.push({ does: 'report_overdue', at: missedAt });
  for (const wait of waitsOf(request)) {
    timers.push({ does: 'chase', at: nextChaseAt(wait, request) });
  }
  return timers.sort((a, b) => a.at.getTime() - b.at.getTime())[0];
}

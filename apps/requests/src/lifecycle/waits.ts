import type { WaitKind } from '@sanaga/contracts';
import { addDays, endOfBusinessDate } from '@sanaga/domain';
import { needsScreening, type DocumentRequest } from './document-request.entity.js';
import { isOverdue } from './due-date.js';
import { awaitsScanCheck } from './guards.js';

export interface Wait {
  kind: WaitKind;
  dueAt: Date;
}

/** What a person has to do before the request can go on, and by when. */
export function waitsOf(request: DocumentRequest): Wait[] {
  const { status, terms, certifiedAt, shippedAt, informationAskedAt } = request;
  const waits: Wait[] = [];
  const wait = (kind: WaitKind, since: Date, days = terms.reviewDays) =>
    waits.push({ kind, dueAt: addDays(since, days) });
  if (request.settledAt) return waits;

  const referredAt = request.referredAt ?? request.createdAt;
  if (request.isFrozen) wait('chargeback', referredAt);
  if (request.isDisputed) wait('dispute', referredAt);
  // Nobody else is chased while the money is frozen.
  if (waits.length > 0) return waits;

  if (request.paymentStatus === 'unpaid' && request.hasPaymentUnderReview) {
    wait('payment_review', referredAt);
  }
  if (needsScreening(request)) wait('screening', referredAt);
  if (request.reportedUnobtainableAt) wait('report_review', request.reportedUnobtainableAt);
  else if (request.agentId && isOverdue(request)) {
    wait('overdue', endOfBusinessDate(request.estimatedCompletionDate));
  }
  if (status === 'certified' && certifiedAt && !awaitsScanCheck(request)) {
    wait('shipping', request.scanApprovedAt ?? certifiedAt, terms.shippingDays);
  }
  if (status === 'shipped' && shippedAt) {
    wait('delivery', shippedAt, terms.transitDays + terms.deliveryGraceDays);
  }
  if (informationAskedAt) wait('answer', informationAskedAt, terms.answerDays);
  return waits;
}

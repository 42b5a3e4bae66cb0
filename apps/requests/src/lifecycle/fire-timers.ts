import assert from 'node:assert/strict';
import { nextChaseAt, stalledOn } from './chasing.js';
import type { DocumentRequest } from './document-request.entity.js';
import { missDueDate } from './due-date.js';
import { closeUnpaidBill } from './money/billing.js';
import type { OrderEdit } from './order-edit.js';
import { openRequests } from './order.js';
import { lapsesAt, nextTimerOf, type Deadline } from './timers.js';
import { carryOut, whyNot } from './transition.js';
import { AT_DEADLINE } from './transitions.js';
import { waitsOf, type Wait } from './waits.js';

/** What people have to be told, beside the changes that the timers made. */
export interface Fired {
  reminders: { request: DocumentRequest; deadline: Deadline }[];
  chases: { request: DocumentRequest; wait: Wait }[];
}

function chase(edit: OrderEdit, request: DocumentRequest): Wait[] {
  const { order, now } = edit;
  const late = waitsOf(request, order).filter((wait) => nextChaseAt(wait, request) <= now);
  const stalledBefore = stalledOn(request, order);
  request.chasedAt = now;
  // Only a new stall enters the history: the reminders and the weekly chases do not.
  if (stalledOn(request, order) !== stalledBefore) edit.record(request, 'stalled');
  return late;
}

/** Fires the next timer of each request whose timer is due, so that one notice can cover them. */
export function fireTimers(edit: OrderEdit): Fired {
  const { order, now } = edit;
  const fired: Fired = { reminders: [], chases: [] };
  const timers = openRequests(order).map((request) => ({
    request,
    timer: nextTimerOf(request, order),
  }));
  for (const { request, timer } of timers) {
    if (!timer || timer.at > now || request.settledAt) continue;
    if (timer.does === 'report_overdue') edit.record(request, 'overdue', missDueDate(request));
    else if (timer.does === 'chase') {
      fired.chases.push(...chase(edit, request).map((wait) => ({ request, wait })));
    } else if (timer.does === 'remind') {
      request.remindedOf = timer.deadline.at;
      if (timer.deadline.at > now) fired.reminders.push({ request, deadline: timer.deadline });
    } else {
      const { kind } = timer.deadline;
      const reason = whyNot(AT_DEADLINE[kind], request, order, 'system');
      assert(!reason, `The ${kind} deadline and its transition disagree: ${reason}`);
      carryOut(edit, AT_DEADLINE[kind], request);
    }
  }
  for (const bill of order.bills) {
    const at = lapsesAt(bill);
    if (at && at <= now) closeUnpaidBill(edit, bill, 'expired');
  }
  return fired;
}

// Walks the transition table, with no stack, to every kind of state that a request can reach.
import { DEADLINES, WAITS } from '@sanaga/contracts';
import { addDays, REQUEST_STATUSES, STATUS_CHAIN } from '@sanaga/domain';
import { fundedAt } from '../escrow/hold-payment.js';
import { stalledOn } from '../lifecycle/chasing.js';
import type { DocumentRequest, RequestPatch } from '../lifecycle/document-request.entity.js';
import { isOverdue, missDueDate, overdueAt } from '../lifecycle/due-date.js';
import { NO_AGENT, UNTOUCHED } from '../lifecycle/progress.js';
import { statusOverride } from '../lifecycle/status-override.js';
import { deadlineOf, nextTimerOf } from '../lifecycle/timers.js';
import { whyNot, type Transition } from '../lifecycle/transition.js';
import { AT_DEADLINE, RESOLUTIONS, TRANSITIONS } from '../lifecycle/transitions.js';
import { waitsOf } from '../lifecycle/waits.js';

const NOW = new Date('2030-01-01T12:00Z');
const TERMS = {
  processingDays: 10,
  transitDays: 5,
  unpaidExpiryDays: 7,
  poolExpiryDays: 14,
  scanCheckHours: 48,
  releaseAfterDays: 7,
  answerDays: 7,
  shippingDays: 3,
  deliveryGraceDays: 3,
  reviewDays: 3,
};

const submitted = (checkScan: boolean, needsScreening: boolean) =>
  ({
    ...UNTOUCHED,
    version: 1,
    status: 'pending',
    paymentStatus: 'unpaid',
    isDisputed: false,
    checkScan,
    terms: { ...TERMS, needsScreening },
    createdAt: NOW,
    estimatedCompletionDate: '2030-01-11',
  }) as unknown as DocumentRequest;

/** The rows, with what the use cases of an assignment and a resolution add to theirs. */
const ROWS: Transition[] = [
  ...Object.values({
    ...TRANSITIONS,
    assign: { ...TRANSITIONS.assign, sets: () => ({ ...NO_AGENT, agentId: 'agent' }) },
  }),
  ...Object.values(RESOLUTIONS).map((row) => ({
    ...row,
    sets: (request, now) => ({ ...row.sets?.(request, now), isDisputed: false }),
  })),
  ...Object.values(AT_DEADLINE),
  ...REQUEST_STATUSES.map((status) => statusOverride(status)),
];

/** Every step that leaves it open: the table's, and those that `credits` and the clock cause. */
function stepsFrom(request: DocumentRequest): RequestPatch[] {
  const allowed = ROWS.filter((row) => !row.escrow && !whyNot(row, request, row.by[0]));
  return [
    ...allowed.map(({ to = request.status, sets }) => ({ status: to, ...sets?.(request, NOW) })),
    ...(request.paymentStatus === 'unpaid'
      ? [{ hasPaymentUnderReview: !request.hasPaymentUnderReview }, fundedAt(request, NOW)]
      : [{ isFrozen: !request.isFrozen }]),
    ...(overdueAt(request) ? [missDueDate(request)] : []),
  ];
}

const kindOf = (request: DocumentRequest) =>
  JSON.stringify({
    ...request,
    digitalCopies: request.digitalCopies > 0,
    estimatedCompletionDate: null,
    missedDueDate: request.missedDueDate === request.estimatedCompletionDate,
  });

function everyOpenState(): DocumentRequest[] {
  const starts = [submitted(false, false), submitted(true, true)];
  const states = new Map(starts.map((request) => [kindOf(request), request]));
  for (const request of states.values()) {
    for (const step of stepsFrom(request)) {
      const next = { ...request, ...step };
      const kind = kindOf(next);
      if (!states.has(kind)) states.set(kind, next);
    }
  }
  return [...states.values()];
}

/** Lets a month pass in which nobody does anything. Null if the request ends by itself. */
function leftAlone(start: DocumentRequest): DocumentRequest | null {
  const request = { ...start };
  let timer;
  while ((timer = nextTimerOf(request)) && timer.at < addDays(NOW, 31)) {
    if (timer.does === 'chase') request.chasedAt = timer.at;
    else if (timer.does === 'remind') request.remindedOf = timer.deadline.at;
    else if (timer.does === 'report_overdue') Object.assign(request, missDueDate(request));
    else {
      const row = AT_DEADLINE[timer.deadline.kind];
      if (whyNot(row, request, 'system')) return request;
      if (row.escrow) return null;
      Object.assign(request, row.sets?.(request, timer.at));
    }
  }
  return request;
}

const states = everyOpenState();

test('the walk reaches every open status, deadline and wait', () => {
  const reached = (valuesOf) => new Set(states.flatMap(valuesOf));

  expect(reached(({ status }) => status)).toEqual(new Set(STATUS_CHAIN));
  expect(reached((request) => deadlineOf(request)?.kind ?? [])).toEqual(new Set(DEADLINES));
  expect(reached((request) => waitsOf(request).map(({ kind }) => kind))).toEqual(new Set(WAITS));
});

test('every open state has a deadline', () => {
  expect(states.find((request) => !nextTimerOf(request))).toBeUndefined();
});

test('left alone, every open state ends, or is put before admins again and again', () => {
  const unseen = states
    .map(leftAlone)
    .find((request) => request && !(stalledOn(request) && nextTimerOf(request)));

  expect(unseen).toBeUndefined();
});

test.each([
  'ask_for_information',
  'answer_information',
  'report_unobtainable',
  'dismiss_unobtainable',
])('%s never clears "overdue"', (action) => {
  const cleared = states
    .filter(isOverdue)
    .find((request) => !isOverdue({ ...request, ...TRANSITIONS[action].sets(request, NOW) }));

  expect(cleared).toBeUndefined();
});

test('a late answer moves the due date by no more than the limit', () => {
  const request = { ...submitted(false, false), informationAskedAt: NOW };

  expect(TRANSITIONS.answer_information.sets?.(request, addDays(NOW, 12))).toEqual({
    informationAskedAt: null,
    estimatedCompletionDate: '2030-01-18',
  });
});

// Who may do what to a request, and when. Pure: `Actions` carries a row out.
import {
  REQUEST_ACTIONS,
  type DeadlineKind,
  type DisputeOutcome,
  type Party,
  type RequestAction,
} from '@sanaga/contracts';
import { ACTIVE_STATUSES, addDays, businessDateOf, STATUS_CHAIN } from '@sanaga/domain';
import type { DocumentRequest, RequestPatch } from './document-request.entity.js';
import { endHold } from './due-date.js';
import * as is from './guards.js';
import { NO_AGENT, NO_DOCUMENT, NOTHING_AWAITED } from './progress.js';
import { wasShipped } from './split-of.js';
import { whyNot, type Transition } from './transition.js';

const BEFORE_CERTIFIED = ['agent_assigned', 'processing'] as const;
const WITH_AGENT = [...ACTIVE_STATUSES, 'delivered'] as const;

export const dueAfter = ({ terms }: DocumentRequest, start: Date): RequestPatch => ({
  estimatedCompletionDate: businessDateOf(addDays(start, terms.processingDays)),
});

/** Whoever has to begin again, or takes over, is not late from the start. */
export const dueAnewIfOut = (request: DocumentRequest, now: Date): RequestPatch =>
  request.estimatedCompletionDate <= businessDateOf(now) ? dueAfter(request, now) : {};

const delivery = ({ deliveredAt }: DocumentRequest, now: Date) => ({
  deliveredAt: deliveredAt ?? now,
});

export const backToPool = (_: DocumentRequest, now: Date) => ({ ...NO_AGENT, offeredAt: now });

const CANCELLATION = { to: 'cancelled', escrow: 'refund', claim: 'voided' } as const;
const RELEASE = { to: 'delivered', sets: delivery, escrow: 'release' } as const;

export const TRANSITIONS: Record<RequestAction, Transition> = {
  // The change comes later, when `credits` reports that the money is in escrow.
  pay: { by: ['customer'], from: ['pending'], guards: [is.unpaid], change: 'paid' },
  cancel: {
    by: ['customer'],
    from: ['pending', 'agent_assigned'],
    guards: [is.undisputed],
    ...CANCELLATION,
    change: 'cancelled',
  },
  answer_information: {
    by: ['customer'],
    from: ACTIVE_STATUSES,
    guards: [is.asked],
    sets: endHold('informationAskedAt', 'reportedUnobtainableAt'),
    change: 'information_given',
  },
  approve_scan: {
    by: ['customer'],
    from: ['certified'],
    guards: [is.scanToCheck],
    sets: (_, now) => ({ scanApprovedAt: now }),
    change: 'scan_approved',
  },
  request_correction: {
    by: ['customer'],
    from: ['certified'],
    guards: [is.scanToCheck],
    to: 'processing',
    sets: (request, now) => ({ ...NO_DOCUMENT, ...dueAnewIfOut(request, now) }),
    change: 'correction_requested',
  },
  confirm_receipt: {
    by: ['customer'],
    from: ['shipped', 'delivered'],
    guards: [is.held, is.undisputed],
    ...RELEASE,
    change: 'receipt_confirmed',
  },
  rate_agent: { by: ['customer'], from: ['delivered'], guards: [is.unrated], change: 'rated' },
  open_dispute: {
    by: ['customer', 'agent'],
    from: WITH_AGENT,
    guards: [is.held, is.undisputed],
    sets: (_, now) => ({ isDisputed: true, referredAt: now }),
    change: 'disputed',
  },

  start_processing: {
    by: ['agent'],
    from: ['agent_assigned'],
    to: 'processing',
    sets: (_, now) => ({ processingStartedAt: now }),
    change: 'processing_started',
  },
  add_digital_copy: {
    by: ['agent'],
    from: ['processing'],
    sets: ({ digitalCopies }) => ({ digitalCopies: digitalCopies + 1 }),
    change: 'digital_copy_added',
  },
  remove_digital_copy: {
    by: ['agent'],
    from: ['processing'],
    guards: [is.scanned, is.shortHistory],
    sets: ({ digitalCopies }) => ({ digitalCopies: digitalCopies - 1 }),
    change: 'digital_copy_removed',
  },
  certify: {
    by: ['agent'],
    from: ['processing'],
    guards: [is.scanned],
    to: 'certified',
    sets: (_, now) => ({ ...NOTHING_AWAITED, certifiedAt: now }),
    change: 'certified',
  },
  ship: {
    by: ['agent'],
    from: ['certified'],
    guards: [is.scanChecked],
    to: 'shipped',
    sets: (_, now) => ({ ...NOTHING_AWAITED, shippedAt: now }),
    change: 'shipped',
  },
  correct_shipping: {
    by: ['agent'],
    from: ['shipped'],
    guards: [is.shortHistory],
    change: 'shipping_corrected',
  },
  mark_delivered: {
    by: ['agent'],
    from: ['shipped'],
    to: 'delivered',
    sets: (_, now) => ({ ...NOTHING_AWAITED, deliveredAt: now }),
    change: 'delivered',
  },
  add_progress_note: { by: ['agent'], from: ACTIVE_STATUSES, change: 'progress_noted' },
  ask_for_information: {
    by: ['agent'],
    from: ACTIVE_STATUSES,
    guards: [is.unasked],
    sets: (_, now) => ({ informationAskedAt: now }),
    change: 'information_asked',
  },
  report_unobtainable: {
    by: ['agent'],
    from: BEFORE_CERTIFIED,
    guards: [is.unreported],
    sets: (_, now) => ({ reportedUnobtainableAt: now }),
    change: 'reported_unobtainable',
  },
  hand_back: {
    by: ['agent'],
    from: BEFORE_CERTIFIED,
    guards: [is.undisputed],
    to: 'pending',
    sets: backToPool,
    claim: 'handed_back',
    change: 'handed_back',
  },

  screen: {
    by: ['admin'],
    from: ['pending'],
    guards: [is.unscreened],
    sets: (_, now) => ({ offeredAt: now }),
    change: 'screened',
  },
  assign: {
    by: ['admin'],
    from: ['pending', ...BEFORE_CERTIFIED, 'certified'],
    guards: [is.held, is.undisputed, is.unfrozen],
    to: 'agent_assigned',
    change: 'assigned',
  },
  confirm_unobtainable: {
    by: ['admin'],
    from: BEFORE_CERTIFIED,
    guards: [is.reported, is.undisputed],
    ...CANCELLATION,
    to: 'rejected',
    change: 'found_unobtainable',
  },
  dismiss_unobtainable: {
    by: ['admin'],
    from: BEFORE_CERTIFIED,
    guards: [is.reported],
    sets: endHold('reportedUnobtainableAt', 'informationAskedAt'),
    change: 'report_dismissed',
  },
  // `statusOverride` completes this row for the status that the admin picks.
  set_status: {
    by: ['admin'],
    from: STATUS_CHAIN,
    guards: [is.unsettled, is.undisputed, is.unfrozen],
    change: 'status_set',
  },
};

const RESOLUTION = {
  by: ['admin'],
  from: WITH_AGENT,
  guards: [is.disputed],
  change: 'dispute_resolved',
} as const;

export const RESOLUTIONS: Record<DisputeOutcome, Transition> = {
  release: { ...RESOLUTION, ...RELEASE },
  partial_refund: { ...RESOLUTION, ...RELEASE },
  full_refund: { ...RESOLUTION, ...CANCELLATION, claim: 'forfeited' },
  redo: {
    ...RESOLUTION,
    to: 'processing',
    sets: (request, now) => ({
      ...NO_DOCUMENT,
      ...NOTHING_AWAITED,
      ...dueAfter(request, now),
      wasShippedBeforeRedo: wasShipped(request),
    }),
  },
};

/** The cardholder's bank has taken the money back, so `credits` sends no refund. */
export const LOST_CHARGEBACK: Transition = {
  by: ['system'],
  from: STATUS_CHAIN,
  ...CANCELLATION,
  sets: () => ({ isFrozen: false, isDisputed: false }),
  change: 'charged_back',
};

const EXPIRY = { by: ['system'], from: ['pending'], ...CANCELLATION, change: 'expired' } as const;

/** What each deadline does when it runs out. `deadlineOf` says when that is. */
export const AT_DEADLINE: Record<DeadlineKind, Transition> = {
  unpaid_expiry: EXPIRY,
  pool_expiry: EXPIRY,
  scan_check_end: { ...TRANSITIONS.approve_scan, by: ['system'], change: 'scan_check_ended' },
  release: {
    ...TRANSITIONS.confirm_receipt,
    by: ['system'],
    from: ['delivered'],
    change: 'released',
  },
};

export const allowedActions = (request: DocumentRequest, party: Party): RequestAction[] =>
  REQUEST_ACTIONS.filter((action) => !whyNot(TRANSITIONS[action], request, party));

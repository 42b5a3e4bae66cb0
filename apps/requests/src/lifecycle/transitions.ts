import {
  REQUEST_ACTIONS,
  type ErrorCode,
  type RequestAction,
  type RequestChange,
} from '@sanaga/contracts';
import { ACTIVE_STATUSES, type RequestStatus } from '@sanaga/domain';
import type { DocumentRequest } from './document-request.entity.js';
import type { Party } from './party.js';

const HOUR_MS = 3_600_000;

/** Returns why the action is refused, if it is. */
type Guard = (request: DocumentRequest, now: Date) => ErrorCode | undefined;

export interface Transition {
  by: readonly Party[];
  from: readonly RequestStatus[];
  guards?: readonly Guard[];
  /** Absent when the status stays. */
  to?: RequestStatus;
  /** The column that notes when it first happened. */
  stamps?: keyof DocumentRequest & `${string}At`;
  change: RequestChange;
}

const when =
  (holds: (request: DocumentRequest, now: Date) => boolean, otherwise: ErrorCode): Guard =>
  (request, now) =>
    holds(request, now) ? undefined : otherwise;

const awaitsScanCheck = (
  { checkScan, scanApprovedAt, certifiedAt, terms }: DocumentRequest,
  now: Date,
) =>
  checkScan &&
  scanApprovedAt === null &&
  now.getTime() < Number(certifiedAt) + terms.scanCheckHours * HOUR_MS;

const unpaid = when(({ paymentStatus }) => paymentStatus === 'unpaid', 'request_not_payable');
const held = when(({ paymentStatus }) => paymentStatus === 'held', 'invalid_transition');
const undisputed = when(({ isDisputed }) => !isDisputed, 'request_disputed');
const scanned = when(({ digitalCopies }) => digitalCopies > 0, 'digital_copy_required');
const scanToCheck = when(awaitsScanCheck, 'invalid_transition');
const scanChecked = when((request, now) => !awaitsScanCheck(request, now), 'scan_check_pending');

/** Who may do what to a request, and when. */
export const TRANSITIONS: Record<RequestAction, Transition> = {
  // The change comes later, when `credits` reports that the money is in escrow.
  pay: { by: ['customer'], from: ['pending'], guards: [unpaid], change: 'paid' },
  cancel: {
    by: ['customer'],
    from: ['pending', 'agent_assigned'],
    guards: [undisputed],
    to: 'cancelled',
    change: 'cancelled',
  },
  start_processing: {
    by: ['agent'],
    from: ['agent_assigned'],
    to: 'processing',
    stamps: 'processingStartedAt',
    change: 'processing_started',
  },
  add_digital_copy: { by: ['agent'], from: ['processing'], change: 'digital_copy_added' },
  certify: {
    by: ['agent'],
    from: ['processing'],
    guards: [scanned],
    to: 'certified',
    stamps: 'certifiedAt',
    change: 'certified',
  },
  approve_scan: {
    by: ['customer'],
    from: ['certified'],
    guards: [scanToCheck],
    stamps: 'scanApprovedAt',
    change: 'scan_approved',
  },
  ship: {
    by: ['agent'],
    from: ['certified'],
    guards: [scanChecked],
    to: 'shipped',
    stamps: 'shippedAt',
    change: 'shipped',
  },
  mark_delivered: {
    by: ['agent'],
    from: ['shipped'],
    to: 'delivered',
    stamps: 'deliveredAt',
    change: 'delivered',
  },
  confirm_receipt: {
    by: ['customer'],
    from: ['shipped', 'delivered'],
    guards: [held, undisputed],
    to: 'delivered',
    stamps: 'deliveredAt',
    change: 'receipt_confirmed',
  },
  open_dispute: {
    by: ['customer', 'agent'],
    from: [...ACTIVE_STATUSES, 'delivered'],
    guards: [held, undisputed],
    change: 'disputed',
  },
};

export function whyNot(
  action: RequestAction,
  request: DocumentRequest,
  party: Party,
  now: Date,
): ErrorCode | undefined {
  const { by, from, guards = [] } = TRANSITIONS[action];
  if (!by.includes(party)) return 'not_found';
  if (!from.includes(request.status)) return 'invalid_transition';
  return guards.map((guard) => guard(request, now)).find(Boolean);
}

export const allowedActions = (
  request: DocumentRequest,
  party: Party,
  now: Date,
): RequestAction[] => REQUEST_ACTIONS.filter((action) => !whyNot(action, request, party, now));

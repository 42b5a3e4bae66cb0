import type { ErrorCode } from '@sanaga/contracts';
import { needsScreening, type DocumentRequest } from './document-request.entity.js';
import type { Guard } from './transition.js';

const when =
  (
    holds: (request: DocumentRequest) => boolean,
    otherwise: ErrorCode = 'invalid_transition',
  ): Guard =>
  (request) =>
    holds(request) ? undefined : otherwise;

export const awaitsScanCheck = ({ status, checkScan, scanApprovedAt }: DocumentRequest): boolean =>
  status === 'certified' && checkScan && scanApprovedAt === null;

export const unpaid = when((request) => request.paymentStatus === 'unpaid', 'request_not_payable');
export const held = when((request) => request.paymentStatus === 'held');
export const unsettled = when((request) => request.settledAt === null);
export const unscreened = when(needsScreening);
export const withAgent = when((request) => request.agentId !== null);
export const disputed = when((request) => request.isDisputed);
export const undisputed = when((request) => !request.isDisputed, 'request_disputed');
export const unfrozen = when((request) => !request.isFrozen, 'request_frozen');
export const asked = when((request) => request.informationAskedAt !== null);
export const unasked = when((request) => request.informationAskedAt === null);
export const reported = when((request) => request.reportedUnobtainableAt !== null);
export const unreported = when((request) => request.reportedUnobtainableAt === null);
export const scanned = when((request) => request.digitalCopies > 0, 'digital_copy_required');
export const scanToCheck = when(awaitsScanCheck);
export const scanChecked = when((request) => !awaitsScanCheck(request), 'scan_check_pending');
/** For changes that can be repeated at will: the history is read whole, so it needs a bound. */
export const shortHistory = when((request) => request.version < 500, 'thread_closed');
export const unrated = when((request) => request.rating === null);

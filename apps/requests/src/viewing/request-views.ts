import type { RequestOutline, RequestSummary } from '@sanaga/contracts';
import { agentPayoutCents } from '@sanaga/domain';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { isOverdue, type DueFacts } from '../lifecycle/due-date.js';
import { splitOf } from '../lifecycle/split-of.js';

export type Summarised = DueFacts &
  Pick<
    DocumentRequest,
    | keyof RequestOutline
    | 'totalCents'
    | 'isDisputed'
    | 'informationAskedAt'
    | 'reportedUnobtainableAt'
  >;

export const toOutline = (request: Summarised): RequestOutline => ({
  id: request.id,
  documentType: request.documentType,
  town: request.town,
  express: request.express,
  status: request.status,
  createdAt: request.createdAt.toISOString(),
  estimatedCompletionDate: request.estimatedCompletionDate,
});

// V8 is slow to spread one object into a larger one, and this runs for each row of a list.
export const toSummary = (request: Summarised): RequestSummary =>
  Object.assign(toOutline(request), {
    paymentStatus: request.paymentStatus,
    totalCents: request.totalCents,
    isDisputed: request.isDisputed,
    isFrozen: request.isFrozen,
    isOverdue: isOverdue(request),
    needsInformation: request.informationAskedAt !== null,
    isReportedUnobtainable: request.reportedUnobtainableAt !== null,
  });

/** What the agent is owed once the escrow is released. */
export const payoutOf = (request: DocumentRequest): number => agentPayoutCents(splitOf(request));

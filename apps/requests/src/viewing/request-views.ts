import type { RequestOutline, RequestSummary } from '@sanaga/contracts';
import { agentPayoutCents } from '@sanaga/domain';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { isOverdue } from '../lifecycle/due-date.js';
import { splitOf } from '../lifecycle/split-of.js';

export const toOutline = (request: DocumentRequest): RequestOutline => ({
  id: request.id,
  documentType: request.documentType,
  town: request.town,
  express: request.express,
  status: request.status,
  createdAt: request.createdAt.toISOString(),
  estimatedCompletionDate: request.estimatedCompletionDate,
});

export const toSummary = (request: DocumentRequest): RequestSummary => ({
  ...toOutline(request),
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

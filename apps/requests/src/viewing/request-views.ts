import type { RequestOutline, RequestSummary } from '@sanaga/contracts';
import { agentPayoutCents, splitEscrow } from '@sanaga/domain';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';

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
});

/** What the agent is owed if the whole escrow is released. */
export const payoutOf = ({ totalCents, shippingCents, terms }: DocumentRequest): number =>
  agentPayoutCents(splitEscrow(totalCents, shippingCents, terms));

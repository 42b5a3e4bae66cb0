import type { HistoryEntry, RequestDetails } from '@sanaga/contracts';
import { fullName } from '@sanaga/domain';
import type { EntityManager } from 'typeorm';
import { FormVersion } from '../catalogue/document-type.entity.js';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import { NAMELESS, PersonCopy } from '../copies/person-copy.entity.js';
import { DisputeRecord, toDispute } from '../disputes/dispute.entity.js';
import { FileRecord, isShownTo, toStoredFile } from '../files/file.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { HistoryRecord } from '../lifecycle/history.entity.js';
import type { Party } from '../lifecycle/party.js';
import { allowedActions } from '../lifecycle/transitions.js';
import { payoutOf, toSummary } from './request-views.js';

const toHistoryEntry = ({
  change,
  fromStatus,
  toStatus,
  changedAt,
}: HistoryRecord): HistoryEntry => ({
  change,
  fromStatus,
  toStatus,
  changedAt: changedAt.toISOString(),
});

/** A request as `party` may see it. */
export async function readDetails(
  manager: EntityManager,
  request: DocumentRequest,
  party: Party,
  now: Date,
): Promise<RequestDetails> {
  const where = { requestId: request.id };
  const { id, ...form } = await manager.findOneByOrFail(FormVersion, { id: request.formId });
  const customer = await manager.findOneBy(PersonCopy, { id: request.customerId });
  const agent = request.agentId
    ? await manager.findOneBy(AgentCopy, { id: request.agentId })
    : null;
  const files = await manager.find(FileRecord, { where, order: { createdAt: 'ASC' } });
  const history = await manager.find(HistoryRecord, { where, order: { version: 'ASC' } });
  const disputes = await manager.find(DisputeRecord, { where, order: { createdAt: 'ASC' } });

  return {
    ...toSummary(request),
    documentTypeId: request.documentType.id,
    form: { ...request.documentType, ...form },
    formData: request.formData,
    notes: request.notes,
    checkScan: request.checkScan,
    neededBy: request.neededBy,
    shippingAddress: request.shippingAddress,
    priceCents: request.priceCents,
    expressCents: request.expressCents,
    shippingCents: request.shippingCents,
    payoutCents: party === 'customer' ? null : payoutOf(request),
    clientName: fullName(customer ?? NAMELESS),
    agentCode: agent?.agentCode ?? null,
    courierService: request.courierService,
    trackingNumber: request.trackingNumber,
    shipment: request.shipment,
    completedAt: request.deliveredAt?.toISOString() ?? null,
    files: files
      .filter((file) => isShownTo(party, file, request))
      .map((file) => ({ ...toStoredFile(file), category: file.category ?? '' })),
    history: history.map(toHistoryEntry),
    disputes: disputes.map(toDispute),
    actions: allowedActions(request, party, now),
  };
}

import type { Actor, ClientContact, Party, RequestDetails } from '@sanaga/contracts';
import { fullName } from '@sanaga/domain';
import type { EntityManager } from 'typeorm';
import { FormVersion } from '../catalogue/document-type.entity.js';
import { formInAllLanguages } from '../catalogue/phrasebook/phrasebook.js';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import { NAMELESS, PersonCopy } from '../copies/person-copy.entity.js';
import { DisputeRecord, toDispute } from '../disputes/dispute.entity.js';
import { FileRecord, isShownTo, toStoredFile } from '../files/file.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { allowedActions } from '../lifecycle/transitions.js';
import { deadlineOf } from '../timers/timers.js';
import { readHistory } from './read-history.js';
import { payoutOf, toSummary } from './request-views.js';

function contactOf({ shippingAddress }: DocumentRequest, person: typeof NAMELESS): ClientContact {
  const phone = person.phone ?? shippingAddress.phone;
  return { phone, whatsappNumber: person.whatsappNumber ?? phone, address: person.address };
}

/** A request as `party` may see it. */
export async function readDetails(
  manager: EntityManager,
  request: DocumentRequest,
  party: Party,
  actor: Actor,
): Promise<RequestDetails> {
  const where = { requestId: request.id };
  const form = await manager.findOneByOrFail(FormVersion, { id: request.formId });
  const customer = (await manager.findOneBy(PersonCopy, { id: request.customerId })) ?? NAMELESS;
  const agent = request.agentId
    ? await manager.findOneBy(AgentCopy, { id: request.agentId })
    : null;
  const files = await manager.find(FileRecord, { where, order: { createdAt: 'ASC' } });
  const disputes = await manager.find(DisputeRecord, { where, order: { createdAt: 'ASC' } });
  const deadline = deadlineOf(request);

  return {
    ...toSummary(request),
    documentTypeId: request.documentType.id,
    form: { ...request.documentType, ...formInAllLanguages(form) },
    formData: request.formData,
    notes: request.notes,
    checkScan: request.checkScan,
    startTargetHours: request.terms.startTargetHours,
    neededBy: request.neededBy,
    shippingAddress: request.shippingAddress,
    priceCents: request.priceCents,
    expressCents: request.expressCents,
    shippingCents: request.shippingCents,
    payoutCents: party === 'customer' ? null : payoutOf(request),
    refundedCents: request.refundedCents,
    clientName: fullName(customer),
    clientContact: party === 'customer' ? null : contactOf(request, customer),
    deadline: deadline && { kind: deadline.kind, at: deadline.at.toISOString() },
    rating: request.rating,
    agentCode: agent?.agentCode ?? null,
    courierService: request.courierService,
    trackingNumber: request.trackingNumber,
    shipment: request.shipment,
    completedAt: request.deliveredAt?.toISOString() ?? null,
    files: files
      .filter((file) => !file.enclosedIn && isShownTo(party, file, request))
      .map((file) => ({ ...toStoredFile(file), category: file.category ?? '' })),
    history: await readHistory(manager, request.id, files, { party, actor }),
    disputes: disputes.map((dispute) => toDispute(dispute, files)),
    actions: allowedActions(request, party),
  };
}

import type { Actor, ClientContact, HistoryEntry, Party, RequestDetails } from '@sanaga/contracts';
import { fullName } from '@sanaga/domain';
import type { EntityManager } from 'typeorm';
import { NAMELESS } from '../copies/person-copy.entity.js';
import { toDispute } from '../disputes/dispute.entity.js';
import { inOrder, isShownTo, toStoredFile } from '../files/file.entity.js';
import { isStalled } from '../lifecycle/chasing.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { unsentShippingOf } from '../lifecycle/split-of.js';
import { deadlineOf } from '../lifecycle/timers.js';
import { allowedActions } from '../lifecycle/transitions.js';
import { waitsOf } from '../lifecycle/waits.js';
import { toMessage } from '../messages/message.entity.js';
import { readDetailsRecords, type DetailsRecords } from './details-records.js';
import { actorOf } from './history-actor.js';
import { payoutOf, toSummary } from './request-views.js';

function contactOf({ shippingAddress }: DocumentRequest, person: typeof NAMELESS): ClientContact {
  const phone = person.phone ?? shippingAddress.phone;
  const { address, language } = person;
  return { phone, whatsappNumber: person.whatsappNumber ?? phone, address, language };
}

function historyOf(
  request: DocumentRequest,
  { history, notes, files, formerClaims }: DetailsRecords,
  party: Party,
  actor: Actor,
): HistoryEntry[] {
  return history.map((entry) => {
    const { version, change, fromStatus, toStatus, changedAt, adminNotes } = entry;
    const note = notes.find(({ requestVersion }) => requestVersion === version);
    return {
      change,
      actor: actorOf(entry, { request, history, formerClaims }),
      fromStatus,
      toStatus,
      changedAt: changedAt.toISOString(),
      message: note ? toMessage(note, files, actor) : null,
      adminNotes: party === 'admin' ? adminNotes : null,
    };
  });
}

/** A request as `party` may see it. */
export async function readDetails(
  manager: EntityManager,
  request: DocumentRequest,
  party: Party,
  actor: Actor,
): Promise<RequestDetails> {
  const records = await readDetailsRecords(manager, request);
  const { agent, files, disputes } = records;
  const { id, ...form } = records.form;
  const customer = records.customer ?? NAMELESS;
  const deadline = deadlineOf(request);

  return {
    ...toSummary(request),
    documentTypeId: request.documentType.id,
    form: { ...request.documentType, ...form },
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
    unsentShippingCents: unsentShippingOf(request),
    clientName: fullName(customer),
    clientContact: party === 'customer' ? null : contactOf(request, customer),
    deadline: deadline && { kind: deadline.kind, at: deadline.at.toISOString() },
    waits: waitsOf(request).map((wait) => ({
      kind: wait.kind,
      dueAt: wait.dueAt.toISOString(),
      isStalled: isStalled(wait, request),
    })),
    rating: request.rating,
    agentCode: agent?.agentCode ?? null,
    courierService: request.courierService,
    trackingNumber: request.trackingNumber,
    shipment: request.shipment,
    completedAt: request.deliveredAt?.toISOString() ?? null,
    files: inOrder(files)
      .filter((file) => !file.enclosedIn && isShownTo(party, file, request))
      .map((file) => ({ ...toStoredFile(file), category: file.category ?? '' })),
    history: historyOf(request, records, party, actor),
    disputes: disputes.map((dispute) => toDispute(dispute, files)),
    actions: allowedActions(request, party),
  };
}

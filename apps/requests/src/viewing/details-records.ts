import type { DocumentTypeName } from '@sanaga/contracts';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { DocumentTypeRecord, type FormVersion } from '../catalogue/document-type.entity.js';
import { formVersion } from '../catalogue/form-versions.js';
import { nameOf } from '../catalogue/type-name.js';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import { PersonCopy } from '../copies/person-copy.entity.js';
import { DisputeRecord } from '../disputes/dispute.entity.js';
import { FileRecord } from '../files/file.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { HistoryRecord } from '../lifecycle/history.entity.js';
import { MessageRecord } from '../messages/message.entity.js';

/** Keeps the reply well under NATS's 1 MB. Older notes are still in the thread. */
const MAX_NOTES = 30;

/** All that a request's details are made of, beside its own row. */
export interface DetailsRecords {
  form: FormVersion;
  customer: PersonCopy | null;
  agent: AgentCopy | null;
  files: FileRecord[];
  disputes: DisputeRecord[];
  history: HistoryRecord[];
  /** The messages that came with a change. */
  notes: MessageRecord[];
  fallbackType: DocumentTypeName | null;
}

/** What is on offer in the place of a document that could not be obtained. */
async function fallbackOf(manager: EntityManager, { status, documentType }: DocumentRequest) {
  if (status !== 'rejected') return null;
  const { fallbackTypeId: id } = await manager.findOneByOrFail(DocumentTypeRecord, {
    id: documentType.id,
  });
  const fallback = id && (await manager.findOneBy(DocumentTypeRecord, { id, isActive: true }));
  return fallback ? nameOf(fallback) : null;
}

export async function readDetailsRecords(
  manager: EntityManager,
  request: DocumentRequest,
): Promise<DetailsRecords> {
  const { id: requestId, formId, customerId, agentId } = request;
  const form = await formVersion(manager, formId);
  const customer = await manager.findOneBy(PersonCopy, { id: customerId });
  const agent = agentId ? await manager.findOneBy(AgentCopy, { id: agentId }) : null;
  const files = await manager.findBy(FileRecord, { requestId });
  const disputes = await manager.find(DisputeRecord, {
    where: { requestId },
    order: { createdAt: 'ASC' },
  });
  const history = await manager.find(HistoryRecord, {
    where: { requestId },
    order: { version: 'ASC' },
  });
  const notes = await manager.find(MessageRecord, {
    where: { requestId, requestVersion: Not(IsNull()) },
    order: { requestVersion: 'DESC' },
    take: MAX_NOTES,
  });
  const fallbackType = await fallbackOf(manager, request);
  return { form, customer, agent, files, disputes, history, notes, fallbackType };
}

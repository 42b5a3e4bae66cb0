import { Controller } from '@nestjs/common';
import {
  DATA_EXPORTS,
  DIGITAL_COPY,
  SUPERSEDED_COPY,
  WITHDRAWN_COPY,
  type Actor,
  type ExportPage,
  type ExportPosition,
} from '@sanaga/contracts';
import { Handles, readExportPage, type ExportSection } from '@sanaga/messaging';
import { Database, readPage } from '@sanaga/service-kit';
import { Not } from 'typeorm';
import { Claim } from '../claims/claim.entity.js';
import { DisputeRecord } from '../disputes/dispute.entity.js';
import { DraftRecord } from '../drafts/draft.entity.js';
import { FileRecord } from '../files/file.entity.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { MessageRecord } from '../messages/message.entity.js';
import { payoutOf, toOutline, toSummary } from '../viewing/request-views.js';

const toOrder = (request: DocumentRequest) => ({
  ...toSummary(request),
  formData: request.formData,
  notes: request.notes,
  neededBy: request.neededBy,
  checkScan: request.checkScan,
  shippingAddress: request.shippingAddress,
  priceCents: request.priceCents,
  expressCents: request.expressCents,
  shippingCents: request.shippingCents,
  refundedCents: request.refundedCents,
  courierName: request.shipment?.courierName ?? null,
  trackingNumber: request.trackingNumber,
  shippedAt: request.shippedAt,
  deliveredAt: request.deliveredAt,
  rating: request.rating,
});

/** Nothing of the customer's: neither their name, nor their form, nor their words. */
const toAssignment = (request: DocumentRequest) => ({
  ...toOutline(request),
  payoutCents: payoutOf(request),
  stars: request.rating?.stars ?? null,
  assignedAt: request.agentAssignedAt,
  settledAt: request.settledAt,
});

/** A scan is the customer's document once it is certified, and never the agent's. */
const OWN_FILES = `
  SELECT id FROM request_files WHERE uploaded_by = :userId
    AND coalesce(category, '') NOT IN ('${DIGITAL_COPY}', '${SUPERSEDED_COPY}', '${WITHDRAWN_COPY}')
  UNION ALL
  SELECT scan.id FROM request_files scan JOIN document_requests own ON own.id = request_id
  WHERE customer_id = :userId
    AND (category = '${SUPERSEDED_COPY}' OR category = '${DIGITAL_COPY}' AND certified_at IS NOT NULL)`;

const OWN_REQUESTS = `SELECT id FROM document_requests WHERE customer_id = :userId
  UNION ALL SELECT request_id FROM claims WHERE agent_id = :userId`;

const SECTIONS: Record<string, ExportSection> = {
  orders: (manager, { userId: customerId }, page) =>
    readPage(
      manager.createQueryBuilder(DocumentRequest, 'own').where({ customerId }),
      page,
      toOrder,
    ),

  async drafts(manager, { userId: customerId }, { cursor, limit = 1 }) {
    // A customer has ten at most, but ten may not fit one page.
    const skip = Number(cursor ?? 0);
    const [drafts, count] = await manager.findAndCount(DraftRecord, {
      select: { id: true, documentTypeId: true, typedValues: true, updatedAt: true },
      where: { customerId },
      order: { id: 'ASC' },
      skip,
      take: limit,
    });
    return { items: drafts, nextCursor: skip + limit < count ? String(skip + limit) : null };
  },

  assignments: (manager, { userId: agentId }, page) =>
    readPage(
      manager.createQueryBuilder(DocumentRequest, 'own').where({ agentId }),
      page,
      toAssignment,
    ),

  async claims(manager, { userId: agentId }, page) {
    const claims = manager.createQueryBuilder(Claim, 'claim').where({ agentId });
    const { items, nextCursor } = await readPage(claims, page, ({ agentId, ...claim }) => claim);
    const reasons = await manager.query<{ requestId: string; reason: string | null }[]>(
      `SELECT request_id AS "requestId", admin_notes AS reason FROM request_history
       WHERE request_id = ANY($1) AND actor_id = $2 AND change = 'handed_back'`,
      [items.map(({ requestId }) => requestId), agentId],
    );
    const withReasons = items.map((claim) => ({
      ...claim,
      handBackReason: reasons.find(({ requestId }) => requestId === claim.requestId)?.reason,
    }));
    return { items: withReasons, nextCursor };
  },

  messages: (manager, { userId: authorId }, page) =>
    readPage(
      manager
        .createQueryBuilder(MessageRecord, 'message')
        .where({ authorId, author: Not('admin') }),
      page,
      ({ id, requestId, body, createdAt }) => ({ id, requestId, body, createdAt }),
    ),

  disputes: (manager, { userId }, page) =>
    readPage(
      manager
        .createQueryBuilder(DisputeRecord, 'dispute')
        .where({ openedBy: userId })
        .andWhere(`dispute.requestId IN (${OWN_REQUESTS})`, { userId }),
      page,
      ({ version, agentId, openedBy, priority, resolvedBy, ...dispute }) => dispute,
    ),

  files: (manager, { userId }, page) =>
    readPage(
      manager.createQueryBuilder(FileRecord, 'file').where(`file.id IN (${OWN_FILES})`, { userId }),
      page,
      ({ uploadedBy, format, sentSize, ...file }) => file,
    ),
};

@Controller()
export class ExportData {
  constructor(private readonly database: Database) {}

  @Handles(DATA_EXPORTS.requests)
  read(position: ExportPosition, actor: Actor): Promise<ExportPage> {
    return readExportPage(this.database.manager, SECTIONS, position, actor);
  }
}

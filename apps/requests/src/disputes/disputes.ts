import { Injectable } from '@nestjs/common';
import { disputeChanged } from '@sanaga/contracts';
import { Outbox, type NewEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { DisputeRecord } from './dispute.entity.js';

export function disputeNews(
  { customerId }: DocumentRequest,
  dispute: DisputeRecord,
): NewEvent<typeof disputeChanged> {
  const { version, description, resolutionNotes, resolvedBy, resolvedAt, ...facts } = dispute;
  return {
    entity: dispute,
    data: { ...facts, customerId, createdAt: dispute.createdAt.toISOString() },
    personal: { of: dispute.openedBy, alsoOf: customerId, fields: { description } },
  };
}

/** Writes a dispute together with its event. */
@Injectable()
export class Disputes {
  constructor(private readonly outbox: Outbox) {}

  async save(tx: Transaction, request: DocumentRequest, dispute: DisputeRecord): Promise<void> {
    await tx.upsert(DisputeRecord, dispute, ['id']);
    await this.outbox.record(tx, disputeChanged, disputeNews(request, dispute));
  }
}

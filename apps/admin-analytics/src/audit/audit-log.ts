import { Injectable } from '@nestjs/common';
import { adminActed, type EventOf } from '@sanaga/contracts';
import { OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { insertRows } from '../totals/insert-rows.js';
import { Projector } from '../totals/projector.js';
import { AuditEntry } from './audit-entry.entity.js';

/** The log outlives the inbox, which is emptied to rebuild the read models. */
const addNew = (tx: Transaction, entries: AuditEntry[]) =>
  insertRows(tx, AuditEntry, entries, 'skip');

@Injectable()
export class AuditLog {
  constructor(private readonly projector: Projector) {}

  @OnEvent(adminActed)
  async append(event: EventOf<typeof adminActed>, tx: Transaction): Promise<void> {
    const entry: AuditEntry = {
      id: event.id,
      actorId: event.actorId,
      action: event.data.action,
      objectId: event.entityId,
      facts: event.data.facts ?? {},
      correlationId: event.correlationId,
      createdAt: new Date(event.occurredAt),
    };
    await this.projector.write(tx, addNew, entry);
  }
}

import { Injectable } from '@nestjs/common';
import { adminActed, type EventOf } from '@sanaga/contracts';
import { Live, OnEvent } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { AuditEntry } from './audit-entry.entity.js';

@Injectable()
export class AuditLog {
  constructor(private readonly live: Live) {}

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
    // The log outlives the inbox, which is emptied to rebuild the read models.
    await tx.createQueryBuilder().insert().into(AuditEntry).values(entry).orIgnore().execute();
    this.live.announce(tx, 'admin', 'admins');
  }
}

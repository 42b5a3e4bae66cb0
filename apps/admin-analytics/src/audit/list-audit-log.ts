import { Controller } from '@nestjs/common';
import {
  listAuditLog,
  OPERATOR_ID,
  type AuditLogEntry,
  type AuditLogQuery,
  type Page,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { isUUID } from 'class-validator';
import { readMatches } from '../search/read-matches.js';
import { personIn, type Places } from '../search/search.js';
import { findPeople } from '../users/find-people.js';
import { AuditEntry } from './audit-entry.entity.js';

const PLACES: Places = {
  // As `audit_log_search_idx` and `audit_log_pairs_idx` have it.
  text: `lower(entry.object_id || ' ' || entry.facts::text)`,
  links: [...personIn('entry.actor_id'), ...personIn('entry.object_id', 'text')],
};

const personActedOn = ({ action, objectId }: AuditEntry): string | null =>
  /^(user|agent)\./.test(action) && isUUID(objectId, 'loose') ? objectId : null;

/** The log holds only ids, so that erasing a person leaves it whole. Names are looked up here. */
@Controller()
export class ListAuditLog {
  constructor(private readonly database: Database) {}

  @Handles(listAuditLog)
  async list({ action, ...sought }: AuditLogQuery): Promise<Page<AuditLogEntry>> {
    const { manager } = this.database;
    const query = manager.createQueryBuilder(AuditEntry, 'entry');
    if (action) query.where({ action });
    const { items, nextCursor } = await readMatches(manager, query, PLACES, sought);
    const peopleIds = items.flatMap((entry) => [entry.actorId, personActedOn(entry)]);
    const personOf = await findPeople(manager, peopleIds);
    const entries = items.map((entry) => ({
      id: entry.id,
      actor: entry.actorId && entry.actorId !== OPERATOR_ID ? personOf(entry.actorId) : null,
      action: entry.action,
      objectId: entry.objectId,
      person: personActedOn(entry) ? personOf(entry.objectId) : null,
      facts: entry.facts,
      correlationId: entry.correlationId,
      createdAt: entry.createdAt.toISOString(),
    }));
    return { items: entries, nextCursor };
  }
}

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
import { asId, PEOPLE, personIn, type Places, type Source } from '../search/search.js';
import { findPeople } from '../users/find-people.js';
import { AuditEntry, ON_A_PERSON } from './audit-entry.entity.js';

/** The few admins, found by hopping from one to the next in an index, and those they acted on. */
const IN_THE_LOG: Source = {
  ...PEOPLE,
  where: `id IN (
    WITH RECURSIVE actors (id) AS (
      (SELECT actor_id FROM audit_log ORDER BY 1 LIMIT 1)
      UNION ALL
      SELECT (SELECT actor_id FROM audit_log WHERE actor_id > actors.id ORDER BY 1 LIMIT 1)
      FROM actors WHERE id IS NOT NULL)
    SELECT id FROM actors
    UNION ALL
    SELECT ${asId('object_id')} FROM audit_log WHERE action ~ '${ON_A_PERSON.source}')`,
};

const PLACES: Places = {
  // As `audit_log_search_idx` and `audit_log_pairs_idx` have it.
  text: `lower(object_id || ' ' || facts::text)`,
  links: [
    ...personIn('entry.actor_id', IN_THE_LOG),
    ...personIn('entry.object_id', IN_THE_LOG, 'text'),
  ],
};

const personActedOn = ({ action, objectId }: AuditEntry): string | null =>
  ON_A_PERSON.test(action) && isUUID(objectId, 'loose') ? objectId : null;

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

import { Controller } from '@nestjs/common';
import {
  listAdminRequests,
  type AdminRequest,
  type AdminRequestQuery,
  type Page,
  type Person,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { readMatches } from '../search/read-matches.js';
import { agentIn, personIn, searchTextOf, type Places } from '../search/search.js';
import { STATUS_IN_FRENCH } from '../search/status-in-french.js';
import { findPeople } from '../users/find-people.js';
import { requestsThatAre } from './request-filters.js';
import type { Request } from './request.entity.js';

/** Most requests have this word and none of the newest does, which no search of texts is quick for. */
const DELIVERED = { condition: `request.status = 'delivered'`, isOnlyMeaning: true };

const PLACES: Places = {
  text: 'search_text',
  links: [...personIn('request.customer_id'), ...agentIn('request.agent_id')],
  keywords: new Map([
    ['delivered', DELIVERED],
    [searchTextOf(STATUS_IN_FRENCH.delivered), DELIVERED],
  ]),
};

const toAdminRequest = (request: Request, personOf: (id: string) => Person): AdminRequest => ({
  id: request.id,
  documentType: request.documentType,
  town: request.town,
  customer: personOf(request.customerId),
  agent: request.agentId ? personOf(request.agentId) : null,
  status: request.status,
  paymentStatus: request.paymentStatus,
  isDisputed: request.isDisputed,
  needsScreening: request.needsScreening,
  isOverdue: request.isOverdue,
  stalledOn: request.stalledOn,
  isReportedUnobtainable: request.isReportedUnobtainable,
  express: request.express,
  totalCents: request.totalCents,
  createdAt: request.createdAt.toISOString(),
});

export async function readRequests(
  manager: EntityManager,
  { status, agentId, ...sought }: AdminRequestQuery,
): Promise<Page<AdminRequest>> {
  const query = requestsThatAre(manager, status);
  if (agentId) query.andWhere({ agentId });
  const { items, nextCursor } = await readMatches(manager, query, PLACES, sought);
  const peopleIds = items.flatMap((request) => [request.customerId, request.agentId]);
  const personOf = await findPeople(manager, peopleIds);
  return { items: items.map((request) => toAdminRequest(request, personOf)), nextCursor };
}

@Controller()
export class ListRequests {
  constructor(private readonly database: Database) {}

  @Handles(listAdminRequests)
  list(query: AdminRequestQuery): Promise<Page<AdminRequest>> {
    return readRequests(this.database.manager, query);
  }
}

import { Controller } from '@nestjs/common';
import {
  listAdminRequests,
  type AdminRequest,
  type AdminRequestQuery,
  type Page,
  type Person,
} from '@sanaga/contracts';
import { ACTIVE_STATUSES } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Database, readPage } from '@sanaga/service-kit';
import { In, type EntityManager } from 'typeorm';
import { peopleMatching, whereEveryWord } from '../search/search.js';
import { findPeople } from '../users/find-people.js';
import { Request } from './request.entity.js';

const toAdminRequest = (request: Request, personOf: (id: string) => Person): AdminRequest => ({
  id: request.id,
  documentType: request.documentType,
  town: request.town,
  customer: personOf(request.customerId),
  agent: request.agentId ? personOf(request.agentId) : null,
  status: request.status,
  paymentStatus: request.paymentStatus,
  isDisputed: request.isDisputed,
  express: request.express,
  totalCents: request.totalCents,
  createdAt: request.createdAt.toISOString(),
});

export async function readRequests(
  manager: EntityManager,
  { status, search, ...paging }: AdminRequestQuery,
): Promise<Page<AdminRequest>> {
  const query = manager.createQueryBuilder(Request, 'request');
  if (status === 'needs_decision') query.where({ needsDecision: true });
  else if (status) query.where({ status: status === 'active' ? In(ACTIVE_STATUSES) : status });
  whereEveryWord(query, search, (pattern) => [
    `request.searchText LIKE ${pattern}`,
    `request.customerId = ANY(${peopleMatching(pattern)})`,
    `request.agentId = ANY(${peopleMatching(pattern)})`,
  ]);
  const { items, nextCursor } = await readPage(query, paging, (request) => request);
  const peopleIds = items.flatMap(({ customerId, agentId }) => [customerId, agentId]);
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

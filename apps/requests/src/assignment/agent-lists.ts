import { Controller } from '@nestjs/common';
import {
  found,
  getWorkload,
  listAssignments,
  listAvailableRequests,
  type Actor,
  type Assignment,
  type AvailableRequest,
  type Page,
  type PageQuery,
  type Workload,
} from '@sanaga/contracts';
import { abbreviatedName, fullName } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Clock, Database, readPage } from '@sanaga/service-kit';
import { IsNull, Not, type FindOptionsWhere, type SelectQueryBuilder } from 'typeorm';
import { currentTerms } from '../catalogue/settings.entity.js';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import { NAMELESS, PersonCopy } from '../copies/person-copy.entity.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { agentAccessHasEnded } from '../lifecycle/party.js';
import { countByStatus } from '../viewing/count-by-status.js';
import { payoutOf, toOutline, toSummary } from '../viewing/request-views.js';

type WithCustomer = DocumentRequest & { customer?: PersonCopy | null };

const offeredTo = (agentId: string): FindOptionsWhere<DocumentRequest> => ({
  status: 'pending',
  offeredAt: Not(IsNull()),
  customerId: Not(agentId),
});

const toAvailable = (request: WithCustomer): AvailableRequest => ({
  ...toOutline(request),
  clientName: abbreviatedName(request.customer ?? NAMELESS),
  payoutCents: payoutOf(request),
  feeCents: request.terms.feeCents,
});

function toAssignment(request: WithCustomer, now: Date): Assignment {
  const nameOf = agentAccessHasEnded(request, now) ? abbreviatedName : fullName;
  return {
    ...toSummary(request),
    clientName: nameOf(request.customer ?? NAMELESS),
    payoutCents: payoutOf(request),
    agentAssignedAt: request.agentAssignedAt?.toISOString() ?? null,
  };
}

@Controller()
export class AgentLists {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Handles(listAvailableRequests)
  available(page: PageQuery, { userId }: Actor): Promise<Page<AvailableRequest>> {
    return readPage(this.withCustomers(offeredTo(userId)), page, toAvailable, 'oldest-first');
  }

  @Handles(listAssignments)
  assignments(page: PageQuery, { userId }: Actor): Promise<Page<Assignment>> {
    const now = this.clock.now();
    return readPage(this.withCustomers({ agentId: userId }), page, (row) => toAssignment(row, now));
  }

  @Handles(getWorkload)
  async workload(_input: null, { userId }: Actor): Promise<Workload> {
    const { manager } = this.database;
    const { maxActiveRequests } = found(await manager.findOneBy(AgentCopy, { id: userId }));
    const { total, active, delivered } = await countByStatus(manager, 'agent_id', userId);
    return {
      availableRequests: await manager.countBy(DocumentRequest, offeredTo(userId)),
      totalAssigned: total,
      inProgress: active,
      completed: delivered,
      maxActiveRequests,
      feeCents: (await currentTerms(manager)).feeCents,
    };
  }

  private withCustomers(
    where: FindOptionsWhere<DocumentRequest>,
  ): SelectQueryBuilder<WithCustomer> {
    return this.database.manager
      .createQueryBuilder<WithCustomer>(DocumentRequest, 'request')
      .leftJoinAndMapOne('request.customer', PersonCopy, 'person', 'person.id = request.customerId')
      .where(where);
  }
}

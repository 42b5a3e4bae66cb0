import { Controller } from '@nestjs/common';
import {
  found,
  getWorkload,
  listAssignments,
  listAvailableRequests,
  type Actor,
  type Assignment,
  type AssignmentQuery,
  type AvailableRequest,
  type Page,
  type PoolQuery,
  type Workload,
} from '@sanaga/contracts';
import { abbreviatedName, fullName } from '@sanaga/domain';
import { Handles } from '@sanaga/messaging';
import { Clock, Database, readPage } from '@sanaga/service-kit';
import { IsNull, Not, Raw, type FindOptionsWhere, type SelectQueryBuilder } from 'typeorm';
import { currentSettings } from '../catalogue/settings.entity.js';
import { ClaimingPause } from '../claims/claiming-pause.entity.js';
import { AgentCopy, coversSql } from '../copies/agent-copy.entity.js';
import { NAMELESS, PersonCopy } from '../copies/person-copy.entity.js';
import { DisputeRecord } from '../disputes/dispute.entity.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { agentAccessHasEnded } from '../lifecycle/party.js';
import { countByStatus } from '../viewing/count-by-status.js';
import { payoutOf, toOutline, toSummary } from '../viewing/request-views.js';

type WithCustomer = DocumentRequest & { customer?: PersonCopy | null };

const offeredTo = (agentId: string): FindOptionsWhere<DocumentRequest> => ({
  status: 'pending',
  offeredAt: Not(IsNull()),
  isFrozen: false,
  customerId: Not(agentId),
  id: Raw(
    (id) =>
      `${id} NOT IN (SELECT request_id FROM claims WHERE agent_id = :agentId AND state = 'handed_back')`,
    { agentId },
  ),
});

const toAvailable = (request: WithCustomer): AvailableRequest => ({
  ...toOutline(request),
  clientName: abbreviatedName(request.customer ?? NAMELESS),
  payoutCents: payoutOf(request),
  feeCents: request.terms.feeCents,
});

function toAssignment(
  request: WithCustomer & { lostDispute?: DisputeRecord | null },
  now: Date,
): Assignment {
  const canOpen = !agentAccessHasEnded(request, now);
  const nameOf = canOpen ? fullName : abbreviatedName;
  return {
    ...toSummary(request),
    clientName: nameOf(request.customer ?? NAMELESS),
    payoutCents: payoutOf(request),
    agentAssignedAt: request.agentAssignedAt?.toISOString() ?? null,
    canOpen,
    resolutionNotes: request.lostDispute?.resolutionNotes ?? null,
  };
}

@Controller()
export class AgentLists {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @Handles(listAvailableRequests)
  available(
    { inCoverage, ...page }: PoolQuery,
    { userId }: Actor,
  ): Promise<Page<AvailableRequest>> {
    const query = this.withCustomers(offeredTo(userId));
    if (inCoverage) {
      const covers = coversSql('agent', 'request.town');
      query.innerJoin(AgentCopy, 'agent', `agent.id = :userId AND ${covers}`, { userId });
    }
    return readPage(query, page, toAvailable, 'oldest-first');
  }

  @Handles(listAssignments)
  assignments({ open, ...page }: AssignmentQuery, { userId }: Actor): Promise<Page<Assignment>> {
    const now = this.clock.now();
    const query = this.withCustomers({
      agentId: userId,
      ...(open !== undefined && { settledAt: open ? IsNull() : Not(IsNull()) }),
    });
    // Such a request is closed to its agent, who is still owed the reasons.
    const endedIt = `dispute.requestId = request.id AND dispute.outcome = 'full_refund'`;
    query.leftJoinAndMapOne('request.lostDispute', DisputeRecord, 'dispute', endedIt);
    return readPage(query, page, (row) => toAssignment(row, now));
  }

  @Handles(getWorkload)
  async workload(_input: null, { userId }: Actor): Promise<Workload> {
    const { manager } = this.database;
    const { maxActiveRequests } = found(await manager.findOneBy(AgentCopy, { id: userId }));
    const { total, active, delivered, meanStars } = await countByStatus(
      manager,
      'agent_id',
      userId,
    );
    const { feeCents, claimFloorCents } = await currentSettings(manager);
    return {
      availableRequests: await manager.countBy(DocumentRequest, offeredTo(userId)),
      totalAssigned: total,
      inProgress: active,
      completed: delivered,
      maxActiveRequests,
      rating: meanStars,
      isClaimingPaused: await manager.existsBy(ClaimingPause, { id: userId, isPaused: true }),
      feeCents,
      neededCreditCents: Math.max(feeCents, claimFloorCents),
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

import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { claimVoided, Refusal } from '@sanaga/contracts';
import { ACTIVE_STATUSES } from '@sanaga/domain';
import { Outbox } from '@sanaga/messaging';
import { Clock, FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import { Changes } from '../lifecycle/changes.js';
import { isOffered, type DocumentRequest } from '../lifecycle/document-request.entity.js';
import { Claim } from './claim.entity.js';

/** One statement, so that a reservation that is being confirmed counts exactly once. */
async function workloadOf(tx: Transaction, agentId: string): Promise<number> {
  const [{ workload }] = await tx.query<[{ workload: number }]>(
    `SELECT (SELECT count(*) FROM document_requests WHERE agent_id = $1 AND status = ANY($2))
          + (SELECT count(*) FROM claims WHERE agent_id = $1 AND state = 'reserved') AS workload`,
    [agentId, ACTIVE_STATUSES],
  );
  return workload;
}

/** The steps of a claim. Each needs the request locked. */
@Injectable()
export class Claims {
  constructor(
    private readonly changes: Changes,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  standingOn(tx: Transaction, request: DocumentRequest): Promise<Claim | null> {
    return tx.findOneBy(Claim, { requestId: request.id, state: In(['reserved', 'confirmed']) });
  }

  /** An agent who tries again gets their standing claim back, and so is charged once. */
  async reserve(tx: Transaction, request: DocumentRequest, agentId: string): Promise<Claim> {
    if (request.customerId === agentId) throw new Refusal('own_request');
    const standing = await this.standingOn(tx, request);
    if (standing?.agentId === agentId) return standing;
    if (!standing && request.offeredAt === null) throw new Refusal('not_found');
    if (standing || !isOffered(request)) throw new Refusal('request_not_available');

    const agent = await tx.findOne(AgentCopy, { where: { id: agentId }, ...FOR_UPDATE });
    if (!agent?.isActive) throw new Refusal('active_agent_required');
    if ((await workloadOf(tx, agentId)) >= agent.maxActiveRequests) {
      throw new Refusal('agent_at_capacity');
    }
    const claim: Claim = {
      id: randomUUID(),
      requestId: request.id,
      agentId,
      feeCents: request.terms.feeCents,
      state: 'reserved',
      createdAt: this.clock.now(),
    };
    await tx.insert(Claim, claim);
    return claim;
  }

  /** Assigns the request once the fee is paid. Returns null, with the fee on its way back, if it cannot. */
  async confirm(
    tx: Transaction,
    request: DocumentRequest,
    claimId: string,
  ): Promise<DocumentRequest | null> {
    const claim = await tx.findOneByOrFail(Claim, { id: claimId });
    if (claim.state !== 'reserved') return claim.state === 'confirmed' ? request : null;
    if (
      !isOffered(request) ||
      !(await tx.existsBy(AgentCopy, { id: claim.agentId, isActive: true }))
    ) {
      await this.void(tx, claim);
      return null;
    }
    await tx.update(Claim, { id: claim.id }, { state: 'confirmed' });
    return this.changes.apply(tx, request, 'assigned', {
      status: 'agent_assigned',
      agentId: claim.agentId,
      agentAssignedAt: this.clock.now(),
    });
  }

  /** Gives up a claim that has not been confirmed. */
  async abandon(tx: Transaction, claimId: string): Promise<void> {
    const claim = await tx.findOneBy(Claim, { id: claimId, state: 'reserved' });
    if (claim) await this.void(tx, claim);
  }

  /** Safe whether the fee was charged, is being charged or never will be. */
  async void(tx: Transaction, { id, requestId, agentId }: Claim): Promise<void> {
    await tx.update(Claim, { id }, { state: 'voided' });
    const data = { claimId: id, requestId, agentId };
    await this.outbox.record(tx, claimVoided, { entity: { id }, data });
  }
}

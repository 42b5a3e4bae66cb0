import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { claimVoided, Refusal } from '@sanaga/contracts';
import { ACTIVE_STATUSES } from '@sanaga/domain';
import { Outbox } from '@sanaga/messaging';
import { Clock, FOR_UPDATE, type Transaction } from '@sanaga/service-kit';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import { PersonCopy } from '../copies/person-copy.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import type { Transition } from '../lifecycle/transition.js';
import { Claim } from './claim.entity.js';
import { ClaimingPause } from './claiming-pause.entity.js';

type Ending = NonNullable<Transition['claim']>;

/** One agent's claims queue here. Take it after the request's lock. */
export const lockAgent = (tx: Transaction, id: string): Promise<AgentCopy | null> =>
  tx.findOne(AgentCopy, { where: { id }, ...FOR_UPDATE });

/** One statement, so that a reservation that is being confirmed counts exactly once. */
async function workloadOf(tx: Transaction, agentId: string): Promise<number> {
  const [{ workload }] = await tx.query<[{ workload: number }]>(
    `SELECT (SELECT count(*) FROM document_requests WHERE agent_id = $1 AND status = ANY($2))
          + (SELECT count(*) FROM claims WHERE agent_id = $1 AND state = 'reserved') AS workload`,
    [agentId, ACTIVE_STATUSES],
  );
  return workload;
}

async function requireEligible(tx: Transaction, requestId: string, agentId: string): Promise<void> {
  const agent = await lockAgent(tx, agentId);
  const isSuspended = await tx.existsBy(PersonCopy, { id: agentId, isSuspended: true });
  if (!agent?.isActive || isSuspended) throw new Refusal('active_agent_required');
  if (await tx.existsBy(Claim, { agentId, requestId, state: 'handed_back' })) {
    throw new Refusal('request_handed_back');
  }
  if (await tx.existsBy(ClaimingPause, { id: agentId, isPaused: true })) {
    throw new Refusal('claiming_paused');
  }
  if ((await workloadOf(tx, agentId)) >= agent.maxActiveRequests) {
    throw new Refusal('agent_at_capacity');
  }
}

/** The states of a claim. Each step needs the request locked. */
@Injectable()
export class Claims {
  constructor(
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /**
   * Returns null while another agent's reservation stands. A second try for the same agent gets
   * the first one's reservation, and so is charged once.
   */
  async reserve(
    tx: Transaction,
    request: DocumentRequest,
    agentId: string,
    feeCents: number,
  ): Promise<Claim | null> {
    const requestId = request.id;
    if (request.customerId === agentId) throw new Refusal('own_request');
    const reserved = await tx.findOneBy(Claim, { requestId, state: 'reserved' });
    if (reserved) return reserved.agentId === agentId ? reserved : null;
    await requireEligible(tx, requestId, agentId);

    const claim: Claim = {
      id: randomUUID(),
      requestId,
      agentId,
      feeCents,
      state: 'reserved',
      createdAt: this.clock.now(),
      endedAt: null,
    };
    await tx.insert(Claim, claim);
    return claim;
  }

  /** Gives up a claim that has not been confirmed. */
  async abandon(tx: Transaction, claimId: string): Promise<void> {
    const claim = await tx.findOneBy(Claim, { id: claimId, state: 'reserved' });
    if (claim) await this.end(tx, claim, 'voided');
  }

  async endConfirmed(tx: Transaction, request: DocumentRequest, ending: Ending): Promise<void> {
    const claim = await tx.findOneBy(Claim, { requestId: request.id, state: 'confirmed' });
    if (claim) await this.end(tx, claim, ending);
  }

  private async end(tx: Transaction, { id, requestId, agentId }: Claim, state: Ending) {
    await tx.update(Claim, { id }, { state, endedAt: this.clock.now() });
    if (state !== 'voided') return;
    // Safe whether the fee was charged, is being charged or never will be.
    const data = { claimId: id, requestId, agentId };
    await this.outbox.record(tx, claimVoided, { entity: { id }, data });
  }
}

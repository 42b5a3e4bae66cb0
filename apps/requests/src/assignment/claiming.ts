import { setTimeout as delay } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import {
  chargeClaimFee,
  Refusal,
  type Actor,
  type ById,
  type Call,
  type RequestDetails,
} from '@sanaga/contracts';
import { Bus, Idempotency } from '@sanaga/messaging';
import { Clock, Database, type Transaction } from '@sanaga/service-kit';
import { currentSettings } from '../catalogue/settings.entity.js';
import { Actions } from '../changes/actions.js';
import { Changes } from '../changes/changes.js';
import { Claim } from '../claims/claim.entity.js';
import { Claims } from '../claims/claims.js';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { lockRequest, partyTo } from '../lifecycle/party.js';
import { NO_AGENT } from '../lifecycle/progress.js';
import { dueAnewIfOut } from '../lifecycle/transitions.js';
import { readDetails } from '../viewing/read-details.js';

const RIVAL_PAUSES_MS = [0, 100, 200, 400, 800];

/** How a claim and an admin's assignment differ. */
export interface ClaimPlan {
  actor: Actor;
  agentId: string;
  waiveFee?: boolean;
  replacedAgentAtFault?: boolean;
  /** Throws unless the request may go to the agent. Asked before the charge and after it. */
  check: (tx: Transaction, request: DocumentRequest) => Promise<unknown>;
  onAssigned?: (tx: Transaction, claim: Claim) => Promise<void>;
}

/** Reserve, charge, confirm. No lock is held during the charge, and losers never reach it. */
@Injectable()
export class Claiming {
  constructor(
    private readonly database: Database,
    private readonly idempotency: Idempotency,
    private readonly actions: Actions,
    private readonly claims: Claims,
    private readonly changes: Changes,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  async run(
    call: Call<unknown, RequestDetails>,
    input: ById,
    plan: ClaimPlan,
  ): Promise<RequestDetails> {
    const answer = async (tx: Transaction, request: DocumentRequest) => {
      const party = await partyTo(tx, request, plan.actor, this.clock.now());
      const reply = await readDetails(tx, request, party, plan.actor);
      await this.idempotency.remember(tx, call, input, reply);
      return reply;
    };

    const claim = await this.untilUnreserved(async (tx) => {
      const earlier = await this.actions.recall(tx, call, input, plan.actor);
      if (earlier) return earlier;
      const request = await lockRequest(tx, input.id);
      if (request.agentId === plan.agentId && !request.settledAt) {
        return { reply: await answer(tx, request) };
      }
      await plan.check(tx, request);
      return this.claims.reserve(
        tx,
        request,
        plan.agentId,
        plan.waiveFee ? 0 : request.terms.feeCents,
      );
    });
    if ('reply' in claim) return claim.reply;

    try {
      const { id: claimId, requestId, agentId, feeCents } = claim;
      const { claimFloorCents } = await currentSettings(this.database.manager);
      const floorCents = plan.waiveFee ? 0 : claimFloorCents;
      await this.bus.call(chargeClaimFee, { claimId, requestId, agentId, feeCents, floorCents });
      return await this.database.transaction(async (tx) =>
        answer(tx, await this.confirm(tx, claim, plan)),
      );
    } catch (error) {
      await this.database.transaction(async (tx) => {
        await lockRequest(tx, claim.requestId);
        await this.claims.abandon(tx, claim.id);
      });
      throw error;
    }
  }

  /** A rival's reservation may yet fail, for want of credit, so it is worth a short wait. */
  private async untilUnreserved<Result>(
    attempt: (tx: Transaction) => Promise<Result | null>,
  ): Promise<Result> {
    for (const pauseMs of RIVAL_PAUSES_MS) {
      await delay(pauseMs);
      const result = await this.database.transaction(attempt);
      if (result) return result;
    }
    throw new Refusal('request_not_available');
  }

  private async confirm(tx: Transaction, claim: Claim, plan: ClaimPlan): Promise<DocumentRequest> {
    const { id, agentId } = claim;
    const request = await lockRequest(tx, claim.requestId);
    const { state } = await tx.findOneByOrFail(Claim, { id });
    if (state === 'confirmed') return request;
    if (state !== 'reserved') throw new Refusal('claim_voided');
    await plan.check(tx, request);
    if (!(await tx.existsBy(AgentCopy, { id: agentId, isActive: true }))) {
      throw new Refusal('active_agent_required');
    }

    await this.claims.endConfirmed(tx, request, plan.replacedAgentAtFault ? 'forfeited' : 'voided');
    await tx.update(Claim, { id }, { state: 'confirmed' });
    await plan.onAssigned?.(tx, claim);
    const now = this.clock.now();
    const assignment = {
      ...NO_AGENT,
      ...dueAnewIfOut(request, now),
      agentId,
      agentAssignedAt: now,
    };
    return this.changes.apply(tx, request, 'assigned', { ...assignment, status: 'agent_assigned' });
  }
}

import { Controller } from '@nestjs/common';
import {
  found,
  invalid,
  Refusal,
  resolveDispute,
  triageDispute,
  type Actor,
  type DisputeResolution,
  type InputOf,
  type RequestDetails,
} from '@sanaga/contracts';
import { CENTS_PER_FRANC } from '@sanaga/domain';
import { Handles, Idempotency, Outbox } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { Actions } from '../changes/actions.js';
import { Changes } from '../changes/changes.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { lockRequest } from '../lifecycle/party.js';
import { RESOLUTIONS } from '../lifecycle/transitions.js';
import { readDetails } from '../viewing/read-details.js';
import { DisputeRecord } from './dispute.entity.js';
import { Disputes } from './disputes.js';

async function lockDispute(tx: Transaction, id: string, { userId }: Actor) {
  const { requestId } = found(await tx.findOneBy(DisputeRecord, { id }));
  const request = await lockRequest(tx, requestId);
  const dispute = await tx.findOneByOrFail(DisputeRecord, { id });
  if ([request.customerId, dispute.agentId].includes(userId)) throw new Refusal('self_review');
  return { request, dispute: { ...dispute, version: dispute.version + 1 } };
}

function partialRefundOf(
  { outcome, refundCents }: DisputeResolution,
  request: DocumentRequest,
): number {
  if (outcome !== 'partial_refund') return 0;
  const limit = request.totalCents - CENTS_PER_FRANC;
  if (refundCents === undefined) throw invalid({ refundCents: { code: 'required' } });
  if (refundCents > limit) throw invalid({ refundCents: { code: 'too_large', limit } });
  return refundCents;
}

@Controller()
export class ResolveDispute {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly actions: Actions,
    private readonly changes: Changes,
    private readonly disputes: Disputes,
    private readonly outbox: Outbox,
  ) {}

  @Handles(triageDispute)
  triage(input: InputOf<typeof triageDispute>, actor: Actor): Promise<RequestDetails> {
    return this.idempotency.once(triageDispute, input, async (tx) => {
      const { request, dispute } = await lockDispute(tx, input.id, actor);
      const { status = dispute.status, priority = dispute.priority } = input;
      const isResolved = dispute.outcome !== null;
      // Only an outcome unfreezes the money, and an outcome is final.
      if (input.status && isResolved !== (status === 'closed')) {
        throw new Refusal('invalid_transition');
      }
      await this.disputes.save(tx, request, { ...dispute, status, priority });
      await this.outbox.audit(tx, 'dispute.triaged', dispute.id, { status, priority });
      this.changes.announce(tx, request);
      return readDetails(tx, request, 'admin', actor);
    });
  }

  @Handles(resolveDispute)
  resolve(input: InputOf<typeof resolveDispute>, actor: Actor): Promise<RequestDetails> {
    const { outcome, resolutionNotes = null } = input;
    return this.idempotency.once(resolveDispute, input, async (tx) => {
      const { request: before, dispute } = await lockDispute(tx, input.id, actor);
      if (dispute.outcome) throw new Refusal('already_reviewed');
      const transition = RESOLUTIONS[outcome];
      await this.actions.check(tx, transition, before, actor);
      const patch = { isDisputed: false, refundedCents: partialRefundOf(input, before) };
      const request = await this.actions.carryOut(tx, transition, before, patch);

      const resolution = {
        outcome,
        resolutionNotes,
        resolvedBy: actor.userId,
        resolvedAt: request.updatedAt,
      };
      await this.disputes.save(tx, request, { ...dispute, ...resolution, status: 'resolved' });
      const facts = { outcome, requestId: request.id, refundedCents: request.refundedCents };
      await this.outbox.audit(tx, 'dispute.resolved', dispute.id, facts);
      return readDetails(tx, request, 'admin', actor);
    });
  }
}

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
import { requireAllowed } from '../changes/actions.js';
import { OrderNews } from '../changes/order-news.js';
import { Orders } from '../changes/orders.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { requireOutsider } from '../lifecycle/party.js';
import { carryOut } from '../lifecycle/transition.js';
import { RESOLUTIONS } from '../lifecycle/transitions.js';
import { readDetails } from '../viewing/read-details.js';
import { DisputeRecord } from './dispute.entity.js';
import { Disputes } from './disputes.js';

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
    private readonly orders: Orders,
    private readonly news: OrderNews,
    private readonly disputes: Disputes,
    private readonly outbox: Outbox,
  ) {}

  @Handles(triageDispute)
  triage(input: InputOf<typeof triageDispute>, actor: Actor): Promise<RequestDetails> {
    return this.idempotency.once(triageDispute, input, async (tx) => {
      const { edit, request, dispute } = await this.lock(tx, input.id, actor);
      const { status = dispute.status, priority = dispute.priority } = input;
      const isResolved = dispute.outcome !== null;
      // Only an outcome unfreezes the money, and an outcome is final.
      if (input.status && isResolved !== (status === 'closed')) {
        throw new Refusal('invalid_transition');
      }
      await this.disputes.save(tx, request, { ...dispute, status, priority });
      await this.outbox.audit(tx, 'dispute.triaged', dispute.id, { status, priority });
      this.news.announce(tx, edit.order);
      return readDetails(tx, request, edit.order, 'admin', actor);
    });
  }

  @Handles(resolveDispute)
  resolve(input: InputOf<typeof resolveDispute>, actor: Actor): Promise<RequestDetails> {
    const { outcome, resolutionNotes = null } = input;
    return this.idempotency.once(resolveDispute, input, async (tx) => {
      const { edit, request, dispute } = await this.lock(tx, input.id, actor);
      if (dispute.outcome) throw new Refusal('already_reviewed');
      const transition = RESOLUTIONS[outcome];
      requireAllowed(transition, request, edit.order, 'admin', actor);
      const refundedCents = partialRefundOf(input, request);
      carryOut(edit, transition, request, { isDisputed: false, refundedCents });
      const resolution = {
        outcome,
        resolutionNotes,
        resolvedBy: actor.userId,
        resolvedAt: edit.now,
      };
      await this.disputes.save(tx, request, { ...dispute, ...resolution, status: 'resolved' });
      await this.orders.save(tx, edit);
      const facts = { outcome, requestId: request.id, refundedCents: request.refundedCents };
      await this.outbox.audit(tx, 'dispute.resolved', dispute.id, facts);
      return readDetails(tx, request, edit.order, 'admin', actor);
    });
  }

  private async lock(tx: Transaction, id: string, actor: Actor) {
    const { requestId } = found(await tx.findOneBy(DisputeRecord, { id }));
    const { edit, request } = await this.orders.editRequest(tx, requestId);
    const dispute = await tx.findOneByOrFail(DisputeRecord, { id });
    requireOutsider(edit.order, actor);
    if (dispute.agentId === actor.userId) throw new Refusal('self_review');
    edit.actor = 'admin';
    return { edit, request, dispute: { ...dispute, version: dispute.version + 1 } };
  }
}

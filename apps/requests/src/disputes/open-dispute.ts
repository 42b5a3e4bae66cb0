import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { found, openDispute, type Actor, type Dispute, type InputOf } from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import { Actions } from '../changes/actions.js';
import { enclose } from '../files/enclosures.js';
import { TRANSITIONS } from '../lifecycle/transitions.js';
import { toDispute, type DisputeRecord } from './dispute.entity.js';
import { Disputes } from './disputes.js';

@Controller()
export class OpenDispute {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly actions: Actions,
    private readonly disputes: Disputes,
  ) {}

  @Handles(openDispute)
  open(input: InputOf<typeof openDispute>, actor: Actor): Promise<Dispute> {
    return this.idempotency.once(openDispute, input, async (tx) => {
      const transition = TRANSITIONS.open_dispute;
      const { request } = await this.actions.perform(tx, input.id, { transition, actor });
      const dispute: DisputeRecord = {
        id: randomUUID(),
        version: 1,
        requestId: request.id,
        agentId: found(request.agentId),
        openedBy: actor.userId,
        disputeType: input.disputeType,
        description: input.description,
        status: 'pending',
        priority: 'medium',
        outcome: null,
        resolutionNotes: null,
        resolvedBy: null,
        createdAt: request.updatedAt,
        resolvedAt: null,
      };
      await this.disputes.save(tx, request, dispute);
      return toDispute(dispute, await enclose(tx, dispute, actor.userId, input.fileIds));
    });
  }
}

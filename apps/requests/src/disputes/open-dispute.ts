import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import {
  disputeChanged,
  found,
  openDispute,
  type Actor,
  type Dispute,
  type InputOf,
} from '@sanaga/contracts';
import { Handles, Idempotency, Outbox } from '@sanaga/messaging';
import { Actions } from '../lifecycle/actions.js';
import { DisputeRecord, toDispute } from './dispute.entity.js';

@Controller()
export class OpenDispute {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly actions: Actions,
    private readonly outbox: Outbox,
  ) {}

  @Handles(openDispute)
  open(input: InputOf<typeof openDispute>, actor: Actor): Promise<Dispute> {
    return this.idempotency.once(openDispute, input, async (tx) => {
      const { request } = await this.actions.perform(tx, input.id, {
        action: 'open_dispute',
        actor,
        effect: () => Promise.resolve({ isDisputed: true }),
      });
      const dispute: DisputeRecord = {
        id: randomUUID(),
        version: 1,
        requestId: request.id,
        agentId: found(request.agentId),
        openedBy: actor.userId,
        disputeType: input.disputeType,
        description: input.description,
        status: 'pending',
        createdAt: request.updatedAt,
      };
      await tx.insert(DisputeRecord, dispute);

      const { description, ...facts } = toDispute(dispute);
      const { requestId, agentId, openedBy } = dispute;
      await this.outbox.record(tx, disputeChanged, {
        entity: dispute,
        data: { ...facts, requestId, agentId, openedBy, customerId: request.customerId },
        personal: { of: openedBy, fields: { description } },
      });
      return toDispute(dispute);
    });
  }
}

import { randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import {
  found,
  invalid,
  openDispute,
  openOrderDispute,
  type Actor,
  type Dispute,
  type InputOf,
  type NewDispute,
  type OrderDetails,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { Actions, requireAllowed } from '../changes/actions.js';
import { OrderCommands } from '../changes/order-commands.js';
import { copyEnclosures, enclose } from '../files/enclosures.js';
import type { FileRecord } from '../files/file.entity.js';
import type { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { carryOut } from '../lifecycle/transition.js';
import { TRANSITIONS } from '../lifecycle/transitions.js';
import { toDispute, type DisputeRecord } from './dispute.entity.js';
import { Disputes } from './disputes.js';

const transition = TRANSITIONS.open_dispute;

@Controller()
export class OpenDispute {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly actions: Actions,
    private readonly commands: OrderCommands,
    private readonly disputes: Disputes,
  ) {}

  @Handles(openDispute)
  open(input: InputOf<typeof openDispute>, actor: Actor): Promise<Dispute> {
    return this.idempotency.once(openDispute, input, async (tx) => {
      const { request } = await this.actions.perform(tx, input.id, { transition, actor });
      const dispute = await this.file(tx, request, input, actor);
      return toDispute(dispute, await enclose(tx, dispute, actor.userId, input.fileIds));
    });
  }

  /** Each request gets a dispute of its own, since each has its own agent and its own outcome. */
  @Handles(openOrderDispute)
  openForOrder(input: InputOf<typeof openOrderDispute>, actor: Actor): Promise<OrderDetails> {
    return this.commands.answer(openOrderDispute, input, {
      actor,
      does: async ({ tx, edit, party }) => {
        let evidence: FileRecord[] | undefined;
        for (const id of new Set(input.requestIds)) {
          const request = edit.order.requests.find((each) => each.id === id);
          if (!request) throw invalid({ requestIds: { code: 'invalid_choice' } });
          requireAllowed(transition, request, edit.order, party, actor);
          carryOut(edit, transition, request);
          const dispute = await this.file(tx, request, input, actor);
          if (evidence) await copyEnclosures(tx, evidence, dispute);
          else evidence = await enclose(tx, dispute, actor.userId, input.fileIds);
        }
      },
    });
  }

  private async file(tx: Transaction, request: DocumentRequest, given: NewDispute, actor: Actor) {
    const dispute: DisputeRecord = {
      id: randomUUID(),
      version: 1,
      requestId: request.id,
      agentId: found(request.agentId),
      openedBy: actor.userId,
      disputeType: given.disputeType,
      description: given.description,
      status: 'pending',
      priority: 'medium',
      outcome: null,
      resolutionNotes: null,
      resolvedBy: null,
      createdAt: request.updatedAt,
      resolvedAt: null,
    };
    await this.disputes.save(tx, request, dispute);
    return dispute;
  }
}

import { Controller } from '@nestjs/common';
import {
  addExpress,
  approveSupplement,
  declineSupplement,
  invalid,
  proposeOfficialFee,
  Refusal,
  rejectSupplement,
  type Actor,
  type ById,
  type Call,
  type InputOf,
  type OrderDetails,
  type RequestDetails,
} from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { DocumentTypeRecord } from '../catalogue/document-type.entity.js';
import { Actions } from '../changes/actions.js';
import { OrderCommands } from '../changes/order-commands.js';
import { BillRecord } from '../lifecycle/money/bill.entity.js';
import { amend, SUPPLEMENT_STEPS } from '../lifecycle/money/supplements.js';
import { byId } from '../lifecycle/order.js';
import { TRANSITIONS } from '../lifecycle/transitions.js';
import { writeMessage } from '../messages/write-message.js';
import { auditSupplement } from './audit-supplement.js';

/** The supplements that are for one request, and the decisions on all of them. */
@Controller()
export class HandleSupplements {
  constructor(
    private readonly actions: Actions,
    private readonly commands: OrderCommands,
    private readonly outbox: Outbox,
  ) {}

  @Handles(addExpress)
  addExpress(input: ById, actor: Actor): Promise<RequestDetails> {
    return this.actions.answer(addExpress, input, {
      transition: TRANSITIONS.add_express,
      actor,
      instead: async ({ tx, edit, request, party }) => {
        const type = await tx.findOneByOrFail(DocumentTypeRecord, { id: request.documentType.id });
        const bill = amend(edit, {
          kind: 'express',
          requestId: request.id,
          amountCents: type.expressPriceCents,
          processingDays: Math.min(type.expressProcessingDays, request.terms.processingDays),
        });
        if (bill && party === 'admin') await auditSupplement(this.outbox, tx, 'raised', bill);
      },
    });
  }

  @Handles(proposeOfficialFee)
  proposeFee(input: InputOf<typeof proposeOfficialFee>, actor: Actor): Promise<RequestDetails> {
    if (!input.fileIds?.length) throw invalid({ fileIds: { code: 'required' } });
    const transition = TRANSITIONS.propose_official_fee;
    return this.actions.answer(proposeOfficialFee, input, {
      transition,
      actor,
      async effect({ tx, edit, request, party }) {
        const occasion = { actor, party, now: edit.now, change: transition.change };
        const { id: messageId } = await writeMessage(tx, request, input, occasion);
        const fee = { requestId: request.id, amountCents: input.amountCents, messageId };
        amend(edit, { kind: 'official_fee', ...fee, agentId: actor.userId });
        return {};
      },
    });
  }

  @Handles(approveSupplement)
  approve(input: ById, actor: Actor): Promise<OrderDetails> {
    return this.decide(approveSupplement, 'approve', input, actor);
  }

  @Handles(rejectSupplement)
  reject(input: ById, actor: Actor): Promise<OrderDetails> {
    return this.decide(rejectSupplement, 'reject', input, actor);
  }

  @Handles(declineSupplement)
  decline(input: ById, actor: Actor): Promise<OrderDetails> {
    return this.decide(declineSupplement, 'decline', input, actor);
  }

  private decide(
    call: Call<ById, OrderDetails>,
    action: 'approve' | 'reject' | 'decline',
    input: ById,
    actor: Actor,
  ): Promise<OrderDetails> {
    const { by, from, does } = SUPPLEMENT_STEPS[action];
    return this.commands.answer(call, input, {
      actor,
      part: BillRecord,
      does: async ({ tx, edit, party }) => {
        const bill = byId(edit.order.bills, input.id);
        if (party !== by || !bill.amendment) throw new Refusal('not_found');
        if (bill.status !== from) throw new Refusal('invalid_transition');
        does?.(edit, bill);
        if (party !== 'admin') return;
        await auditSupplement(
          this.outbox,
          tx,
          action === 'approve' ? 'approved' : 'rejected',
          bill,
        );
      },
    });
  }
}

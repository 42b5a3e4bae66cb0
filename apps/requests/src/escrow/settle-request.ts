import { Controller } from '@nestjs/common';
import {
  cancelRequest,
  confirmReceipt,
  type Actor,
  type ById,
  type RequestDetails,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Actions } from '../lifecycle/actions.js';
import { Settlements } from './settlements.js';

/** The two ways in which a customer ends a request. */
@Controller()
export class SettleRequest {
  constructor(
    private readonly actions: Actions,
    private readonly settlements: Settlements,
  ) {}

  @Handles(cancelRequest)
  cancel(input: ById, actor: Actor): Promise<RequestDetails> {
    return this.actions.answer(cancelRequest, input, {
      action: 'cancel',
      actor,
      effect: (tx, request) => this.settlements.refundAndReturnFee(tx, request),
    });
  }

  @Handles(confirmReceipt)
  confirm(input: ById, actor: Actor): Promise<RequestDetails> {
    return this.actions.answer(confirmReceipt, input, {
      action: 'confirm_receipt',
      actor,
      effect: (tx, request) => this.settlements.release(tx, request),
    });
  }
}

import { Controller } from '@nestjs/common';
import {
  cancelRequest,
  confirmReceipt,
  rateAgent,
  type Actor,
  type ById,
  type InputOf,
  type RequestDetails,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Actions } from '../changes/actions.js';
import { TRANSITIONS } from '../lifecycle/transitions.js';

/** How a customer ends a request. */
@Controller()
export class SettleRequest {
  constructor(private readonly actions: Actions) {}

  @Handles(cancelRequest)
  cancel(input: ById, actor: Actor): Promise<RequestDetails> {
    return this.actions.answer(cancelRequest, input, { transition: TRANSITIONS.cancel, actor });
  }

  @Handles(confirmReceipt)
  confirm(input: ById, actor: Actor): Promise<RequestDetails> {
    const transition = TRANSITIONS.confirm_receipt;
    return this.actions.answer(confirmReceipt, input, { transition, actor });
  }

  @Handles(rateAgent)
  rate(input: InputOf<typeof rateAgent>, actor: Actor): Promise<RequestDetails> {
    const { stars, comment } = input;
    return this.actions.answer(rateAgent, input, {
      transition: TRANSITIONS.rate_agent,
      actor,
      effect: () => Promise.resolve({ rating: { stars, comment } }),
    });
  }
}

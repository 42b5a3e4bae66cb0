import { Controller } from '@nestjs/common';
import {
  confirmUnobtainable,
  dismissUnobtainable,
  screenRequest,
  setRequestStatus,
  type Actor,
  type AdminNotes,
  type ById,
  type InputOf,
  type RequestDetails,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Actions } from '../changes/actions.js';
import { statusOverride } from '../lifecycle/status-override.js';
import { TRANSITIONS } from '../lifecycle/transitions.js';

/** An admin's decisions on one request. `Actions` audits each. */
@Controller()
export class OverseeRequest {
  constructor(private readonly actions: Actions) {}

  @Handles(screenRequest)
  screen(input: ById, actor: Actor): Promise<RequestDetails> {
    return this.actions.answer(screenRequest, input, { transition: TRANSITIONS.screen, actor });
  }

  @Handles(setRequestStatus)
  setStatus(input: InputOf<typeof setRequestStatus>, actor: Actor): Promise<RequestDetails> {
    const transition = statusOverride(input.status, input.agentAtFault);
    return this.actions.answer(setRequestStatus, input, {
      transition,
      actor,
      adminNotes: input.reason,
    });
  }

  @Handles(confirmUnobtainable)
  confirm(input: ById & AdminNotes, actor: Actor): Promise<RequestDetails> {
    const attempt = { transition: TRANSITIONS.confirm_unobtainable, adminNotes: input.adminNotes };
    return this.actions.answer(confirmUnobtainable, input, { ...attempt, actor });
  }

  @Handles(dismissUnobtainable)
  dismiss(input: ById & AdminNotes, actor: Actor): Promise<RequestDetails> {
    const attempt = { transition: TRANSITIONS.dismiss_unobtainable, adminNotes: input.adminNotes };
    return this.actions.answer(dismissUnobtainable, input, { ...attempt, actor });
  }
}

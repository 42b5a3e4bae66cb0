import { Controller } from '@nestjs/common';
import {
  assignRequest,
  Refusal,
  type Actor,
  type InputOf,
  type RequestDetails,
} from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { requireAllowed } from '../changes/actions.js';
import { TRANSITIONS } from '../lifecycle/transitions.js';
import { Claiming } from './claiming.js';

@Controller()
export class AssignRequest {
  constructor(
    private readonly claiming: Claiming,
    private readonly outbox: Outbox,
  ) {}

  /** The agent in place stays until the new one's fee is paid. */
  @Handles(assignRequest)
  assign(input: InputOf<typeof assignRequest>, actor: Actor): Promise<RequestDetails> {
    const { agentId, waiveFee, agentAtFault = false } = input;
    if (agentId === actor.userId) throw new Refusal('self_review');
    return this.claiming.run(assignRequest, input, {
      actor,
      agentId,
      waiveFee,
      replacedAgentAtFault: agentAtFault,
      check: (request, order) => requireAllowed(TRANSITIONS.assign, request, order, 'admin', actor),
      onAssigned: (tx, { requestId, feeCents }) =>
        this.outbox.audit(tx, 'request.assigned', requestId, { agentId, feeCents, agentAtFault }),
    });
  }
}

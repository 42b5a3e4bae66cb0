import { Controller } from '@nestjs/common';
import {
  claimRequest,
  Refusal,
  type Actor,
  type ById,
  type RequestDetails,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { isOffered, type DocumentRequest } from '../lifecycle/document-request.entity.js';
import { Claiming } from './claiming.js';

function requireOffered(request: DocumentRequest): void {
  if (isOffered(request)) return;
  // Agents learn of a request only once it has been offered.
  throw new Refusal(request.offeredAt ? 'request_not_available' : 'not_found');
}

@Controller()
export class ClaimRequest {
  constructor(private readonly claiming: Claiming) {}

  @Handles(claimRequest)
  claim(input: ById, actor: Actor): Promise<RequestDetails> {
    return this.claiming.run(claimRequest, input, {
      actor,
      agentId: actor.userId,
      check: requireOffered,
    });
  }
}

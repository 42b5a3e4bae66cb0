import { Controller } from '@nestjs/common';
import {
  chargeClaimFee,
  claimRequest,
  Refusal,
  type Actor,
  type ById,
  type RequestDetails,
} from '@sanaga/contracts';
import { Bus, Handles, Idempotency } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';
import { lockRequest, partyTo } from '../lifecycle/party.js';
import { readDetails } from '../viewing/read-details.js';
import type { Claim } from './claim.entity.js';
import { Claims } from './claims.js';

/** Reserve, charge, confirm. No lock is held during the charge, and losers never reach it. */
@Controller()
export class ClaimRequest {
  constructor(
    private readonly database: Database,
    private readonly idempotency: Idempotency,
    private readonly claims: Claims,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  @Handles(claimRequest)
  async claim(input: ById, actor: Actor): Promise<RequestDetails> {
    const reserved = await this.database.transaction(
      async (tx) =>
        (await this.idempotency.recall(tx, claimRequest, input)) ??
        this.claims.reserve(tx, await lockRequest(tx, input.id), actor.userId),
    );
    if ('reply' in reserved) return reserved.reply;
    if (reserved.state === 'reserved') await this.charge(reserved);

    const details = await this.database.transaction(async (tx) => {
      const request = await this.claims.confirm(tx, await lockRequest(tx, input.id), reserved.id);
      if (!request) return null;
      const now = this.clock.now();
      const reply = await readDetails(tx, request, await partyTo(tx, request, actor, now), now);
      await this.idempotency.remember(tx, claimRequest, input, reply);
      return reply;
    });
    if (!details) throw new Refusal('request_not_available');
    return details;
  }

  private async charge({ id: claimId, requestId, agentId, feeCents }: Claim): Promise<void> {
    try {
      await this.bus.call(chargeClaimFee, { claimId, requestId, agentId, feeCents });
    } catch (error) {
      await this.database.transaction(async (tx) => {
        await lockRequest(tx, requestId);
        await this.claims.abandon(tx, claimId);
      });
      throw error;
    }
  }
}

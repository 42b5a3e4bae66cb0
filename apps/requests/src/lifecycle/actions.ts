import { Injectable } from '@nestjs/common';
import {
  Refusal,
  type Actor,
  type ById,
  type Call,
  type RequestAction,
  type RequestDetails,
} from '@sanaga/contracts';
import { Idempotency } from '@sanaga/messaging';
import { Clock, type Transaction } from '@sanaga/service-kit';
import { readDetails } from '../viewing/read-details.js';
import { Changes, type RequestPatch } from './changes.js';
import type { DocumentRequest } from './document-request.entity.js';
import { lockRequest, partyTo, type Party } from './party.js';
import { TRANSITIONS, whyNot } from './transitions.js';

export interface Attempt {
  action: RequestAction;
  actor: Actor;
  /** What the action does besides its row of the table. Runs once the table has allowed it. */
  effect?: (tx: Transaction, request: DocumentRequest) => Promise<RequestPatch>;
}

/** Runs a row of the transition table: lock, check, write. */
@Injectable()
export class Actions {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly changes: Changes,
    private readonly clock: Clock,
  ) {}

  /** A whole use case that answers with the request. */
  answer(
    call: Call<unknown, RequestDetails>,
    input: ById,
    attempt: Attempt,
  ): Promise<RequestDetails> {
    return this.idempotency.once(call, input, async (tx) => {
      const { request, party } = await this.perform(tx, input.id, attempt);
      return readDetails(tx, request, party, this.clock.now());
    });
  }

  async perform(
    tx: Transaction,
    requestId: string,
    { action, actor, effect }: Attempt,
  ): Promise<{ request: DocumentRequest; party: Party }> {
    const before = await lockRequest(tx, requestId);
    const now = this.clock.now();
    const party = await partyTo(tx, before, actor, now);
    const reason = whyNot(action, before, party, now);
    if (reason) throw new Refusal(reason);

    const { to = before.status, stamps, change } = TRANSITIONS[action];
    const request = await this.changes.apply(tx, before, change, {
      status: to,
      ...(stamps && { [stamps]: before[stamps] ?? now }),
      ...(await effect?.(tx, before)),
    });
    return { request, party };
  }
}

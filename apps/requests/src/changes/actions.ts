import { Injectable } from '@nestjs/common';
import {
  Refusal,
  type Actor,
  type ById,
  type Call,
  type Party,
  type RequestDetails,
} from '@sanaga/contracts';
import { Idempotency, Outbox } from '@sanaga/messaging';
import { Clock, Database, type Transaction } from '@sanaga/service-kit';
import { Claims } from '../claims/claims.js';
import type { DocumentRequest, RequestPatch } from '../lifecycle/document-request.entity.js';
import { lockRequest, openRequest, partyTo } from '../lifecycle/party.js';
import { whyNot, type Transition } from '../lifecycle/transition.js';
import { readDetails } from '../viewing/read-details.js';
import { Changes } from './changes.js';
import { Settlements } from './settlements.js';

export interface Attempt {
  transition: Transition;
  actor: Actor;
  /** What the caller's input adds to the row. Runs once the row has allowed it. */
  effect?: (tx: Transaction, request: DocumentRequest, party: Party) => Promise<RequestPatch>;
  adminNotes?: string;
}

/** Carries out a row of the transition table: lock, check, settle, write. */
@Injectable()
export class Actions {
  constructor(
    private readonly database: Database,
    private readonly idempotency: Idempotency,
    private readonly changes: Changes,
    private readonly claims: Claims,
    private readonly settlements: Settlements,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** A whole use case that answers with the request. */
  answer(
    call: Call<unknown, RequestDetails>,
    input: ById,
    attempt: Attempt,
  ): Promise<RequestDetails> {
    return this.database.transaction(async (tx) => {
      const earlier = await this.recall(tx, call, input, attempt.actor);
      if (earlier) return earlier.reply;
      const { request, party } = await this.perform(tx, input.id, attempt);
      const reply = await readDetails(tx, request, party, attempt.actor);
      await this.idempotency.remember(tx, call, input, reply);
      return reply;
    });
  }

  /** A repeated call gets its first reply, but only while the caller may still see the request. */
  async recall(
    tx: Transaction,
    call: Call<unknown, RequestDetails>,
    input: ById,
    actor: Actor,
  ): Promise<{ reply: RequestDetails } | undefined> {
    const earlier = await this.idempotency.recall(tx, call, input);
    if (earlier) await openRequest(tx, input.id, actor, this.clock.now());
    return earlier;
  }

  async perform(
    tx: Transaction,
    requestId: string,
    { transition, actor, effect, adminNotes }: Attempt,
  ): Promise<{ request: DocumentRequest; party: Party }> {
    const before = await lockRequest(tx, requestId);
    const party = await this.check(tx, transition, before, actor);
    const patch = await effect?.(tx, before, party);
    const request = await this.carryOut(tx, transition, before, patch, adminNotes);
    if (party === 'admin') {
      const facts = { from: before.status, to: request.status };
      await this.outbox.audit(tx, `request.${transition.change}`, request.id, facts);
    }
    return { request, party };
  }

  async check(
    tx: Transaction,
    transition: Transition,
    request: DocumentRequest,
    actor: Actor,
  ): Promise<Party> {
    const party = await partyTo(tx, request, actor, this.clock.now());
    const isTheirOwn = party !== 'admin' || request.agentId === actor.userId;
    if (transition.by.includes('admin') && isTheirOwn) throw new Refusal('self_review');
    const reason = whyNot(transition, request, party);
    if (reason) throw new Refusal(reason);
    return party;
  }

  /** `before` must be locked, and the row allowed. */
  async carryOut(
    tx: Transaction,
    { to, sets, escrow, claim, change }: Transition,
    before: DocumentRequest,
    extra: RequestPatch = {},
    adminNotes?: string,
  ): Promise<DocumentRequest> {
    const patch = { status: to ?? before.status, ...sets?.(before, this.clock.now()), ...extra };
    if (claim) await this.claims.endConfirmed(tx, before, claim);
    const settled = escrow && (await this.settlements.settle(tx, { ...before, ...patch }, escrow));
    return this.changes.apply(tx, before, change, { ...patch, ...settled }, adminNotes);
  }
}

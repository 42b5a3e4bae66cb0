import {
  DIGITAL_COPY,
  SUPERSEDED_COPY,
  type MoneyTrail,
  type PastPayment,
  type RequestChange,
  type Story,
} from '@sanaga/contracts';
import { Dice, type Batch } from '@sanaga/history';
import { moneyAfter, releaseOf } from '../changes/settlements.js';
import { Claim } from '../claims/claim.entity.js';
import type { DisputeRecord } from '../disputes/dispute.entity.js';
import { FileRecord } from '../files/file.entity.js';
import { changeOfChase } from '../lifecycle/chasing.js';
import type { DocumentRequest, RequestPatch } from '../lifecycle/document-request.entity.js';
import { missDueDate } from '../lifecycle/due-date.js';
import { HistoryRecord } from '../lifecycle/history.entity.js';
import { NO_AGENT, NOTHING_AWAITED } from '../lifecycle/progress.js';
import { nextTimerOf } from '../lifecycle/timers.js';
import type { Transition } from '../lifecycle/transition.js';
import { AT_DEADLINE } from '../lifecycle/transitions.js';
import { pastOrder, type Stage } from './past-order.js';

/** One request, taken through the real transitions and timers in memory. */
export class Play {
  readonly dice: Dice;
  readonly request: DocumentRequest;
  readonly payments: PastPayment[] = [];
  readonly claims: Claim[] = [];
  dispute?: DisputeRecord;
  settlement: MoneyTrail['settlement'] = null;
  lastChange: RequestChange = 'submitted';
  now: Date;
  private readonly files: FileRecord[] = [];

  constructor(
    readonly story: Story,
    readonly stage: Stage,
    readonly batch: Batch,
  ) {
    this.dice = new Dice(`request ${story.id}`, story.id);
    const type = this.dice.favourFirst(stage.types);
    this.request = pastOrder(story, stage, type, this.dice);
    this.now = this.request.createdAt;
    this.addHistory(null, story.customer.id);
    for (const { name, required } of type.form.supportingDocuments) {
      if (required) this.attach(name, story.customer.id);
    }
  }

  /** Moves the clock, and fires every timer on the way. */
  waitUntil(instant: Date): void {
    const { request } = this;
    let timer;
    while ((timer = nextTimerOf(request)) && timer.at <= instant) {
      if (timer.at > this.now) this.now = timer.at;
      if (timer.does === 'report_overdue') this.change('overdue', missDueDate(request), null);
      else if (timer.does === 'chase') {
        const change = changeOfChase(request, this.now);
        request.chasedAt = this.now;
        if (change) this.change(change, {}, null);
      } else if (timer.does === 'remind') request.remindedOf = timer.deadline.at;
      else this.carryOut(AT_DEADLINE[timer.deadline.kind], null);
    }
    this.now = instant;
  }

  /** What `Actions.carryOut` does. */
  carryOut(transition: Transition, actorId: string | null, extra: RequestPatch = {}): void {
    const { request, now } = this;
    const { to = request.status, sets, escrow, claim: ending, change } = transition;
    const patch = { status: to, ...sets?.(request, now), ...extra };
    const claim = this.claims.find(({ state }) => state === 'confirmed');
    if (claim && ending) Object.assign(claim, { state: ending, endedAt: now });
    if (escrow) {
      const closing = { ...request, ...patch };
      const release = escrow === 'release' ? releaseOf(closing) : null;
      this.settlement = { atMs: now.getTime(), release };
      Object.assign(patch, moneyAfter(closing, escrow), NOTHING_AWAITED, { settledAt: now });
    }
    this.change(change, patch, actorId);
  }

  change(change: RequestChange, patch: RequestPatch, actorId: string | null): void {
    const { status, version } = this.request;
    Object.assign(this.request, patch, { version: version + 1, updatedAt: this.now });
    this.lastChange = change;
    this.addHistory(status, actorId);
    if (patch.digitalCopies !== 0) return;
    for (const file of this.files) {
      if (file.category === DIGITAL_COPY) file.category = SUPERSEDED_COPY;
    }
  }

  assignTo(agentId: string): void {
    const { request, now } = this;
    const claim: Claim = {
      id: this.dice.uuid(),
      requestId: request.id,
      agentId,
      feeCents: request.terms.feeCents,
      state: 'confirmed',
      createdAt: now,
      endedAt: null,
    };
    this.claims.push(claim);
    this.batch.add(Claim, claim);
    this.change(
      'assigned',
      { status: 'agent_assigned', ...NO_AGENT, agentId, agentAssignedAt: now },
      agentId,
    );
  }

  attach(category: string, uploadedBy: string, enclosedIn: string | null = null): void {
    const { demoFile } = this.stage;
    const file: FileRecord = {
      id: this.dice.uuid(),
      ...demoFile,
      uploadedBy,
      requestId: this.request.id,
      draftId: null,
      category,
      enclosedIn,
      place: this.files.length,
      fileName: `demo-${category.replaceAll('_', '-')}.${demoFile.format}`,
      sentSize: demoFile.fileSize,
      createdAt: this.now,
    };
    this.files.push(file);
    this.batch.add(FileRecord, file);
  }

  private addHistory(fromStatus: HistoryRecord['fromStatus'], actorId: string | null): void {
    const { id: requestId, version, status: toStatus } = this.request;
    this.batch.add(HistoryRecord, {
      requestId,
      version,
      change: this.lastChange,
      fromStatus,
      toStatus,
      actorId,
      adminNotes: null,
      changedAt: this.now,
    });
  }
}

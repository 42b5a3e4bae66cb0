import { Injectable } from '@nestjs/common';
import { deadlineApproached, waitChased } from '@sanaga/contracts';
import { Outbox } from '@sanaga/messaging';
import { Clock, Database, Job, log, SKIP_LOCKED, type Transaction } from '@sanaga/service-kit';
import { LessThanOrEqual } from 'typeorm';
import { Actions } from '../changes/actions.js';
import { Changes } from '../changes/changes.js';
import { snapshotOf } from '../changes/snapshot.js';
import { changeOfChase, isStalled, nextChaseAt } from '../lifecycle/chasing.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { missDueDate } from '../lifecycle/due-date.js';
import { nextTimerOf, type Deadline } from '../lifecycle/timers.js';
import { whyNot } from '../lifecycle/transition.js';
import { AT_DEADLINE } from '../lifecycle/transitions.js';
import { waitsOf } from '../lifecycle/waits.js';

const BATCH_SIZE = 100;

@Injectable()
export class TimersJob {
  constructor(
    private readonly database: Database,
    private readonly actions: Actions,
    private readonly changes: Changes,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Job({ everyMs: 5_000 })
  async fireDueTimers(): Promise<boolean> {
    const due = await this.database.manager.find(DocumentRequest, {
      select: { id: true },
      where: { nextTimerAt: LessThanOrEqual(this.clock.now()) },
      order: { nextTimerAt: 'ASC' },
      take: BATCH_SIZE,
    });
    let fired = 0;
    for (const { id } of due) {
      // One request that fails must not hold up the others.
      const didFire = await this.fire(id).catch((error: unknown) => {
        log.error({ err: error, documentRequestId: id }, 'A timer failed');
      });
      if (didFire) fired += 1;
    }
    return fired > 0;
  }

  /** Fires a request's next timer if it is due, as judged under the request's lock. */
  fire(id: string): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      const request = await tx.findOne(DocumentRequest, { where: { id }, ...SKIP_LOCKED });
      if (!request) return false;
      const now = this.clock.now();
      const timer = nextTimerOf(request);
      if (!timer || timer.at > now) {
        if (!request.nextTimerAt || request.nextTimerAt > now) return false;
        // A migration asks for a timer to be worked out anew by making it due.
        await this.changes.applyQuietly(tx, request, {});
      } else if (timer.does === 'report_overdue') {
        await this.changes.apply(tx, request, 'overdue', missDueDate(request));
      } else if (timer.does === 'chase') await this.chase(tx, request, now);
      else if (timer.does === 'remind') await this.remind(tx, request, timer.deadline);
      else await this.runOut(tx, request, timer.deadline);
      return true;
    });
  }

  private async remind(tx: Transaction, request: DocumentRequest, { kind, at }: Deadline) {
    await this.changes.applyQuietly(tx, request, { remindedOf: at });
    if (at <= this.clock.now()) return;
    await this.outbox.record(tx, deadlineApproached, {
      entity: request,
      data: { request: snapshotOf(request), kind, at: at.toISOString() },
    });
  }

  private async chase(tx: Transaction, before: DocumentRequest, now: Date) {
    const late = waitsOf(before).filter((wait) => nextChaseAt(wait, before) <= now);
    const change = changeOfChase(before, now);
    const request = change
      ? await this.changes.apply(tx, before, change, { chasedAt: now })
      : await this.changes.applyQuietly(tx, before, { chasedAt: now });
    for (const wait of late) {
      await this.outbox.record(tx, waitChased, {
        entity: request,
        data: {
          request: snapshotOf(request),
          kind: wait.kind,
          isStalled: isStalled(wait, request),
        },
      });
    }
  }

  private async runOut(tx: Transaction, request: DocumentRequest, { kind }: Deadline) {
    const reason = whyNot(AT_DEADLINE[kind], request, 'system');
    if (reason) throw new Error(`The ${kind} deadline and its transition disagree: ${reason}`);
    await this.actions.carryOut(tx, AT_DEADLINE[kind], request);
  }
}

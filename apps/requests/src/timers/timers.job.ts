import { Injectable } from '@nestjs/common';
import { deadlineApproached } from '@sanaga/contracts';
import { Outbox } from '@sanaga/messaging';
import { Clock, Database, Job, log, SKIP_LOCKED, type Transaction } from '@sanaga/service-kit';
import { LessThanOrEqual } from 'typeorm';
import { Actions } from '../lifecycle/actions.js';
import { Changes } from '../lifecycle/changes.js';
import { DocumentRequest } from '../lifecycle/document-request.entity.js';
import { snapshotOf } from '../lifecycle/snapshot.js';
import { whyNot } from '../lifecycle/transition.js';
import { AT_DEADLINE } from '../lifecycle/transitions.js';
import { nextTimerOf, type Deadline } from './timers.js';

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
      const timer = request && nextTimerOf(request);
      if (!timer || timer.at > this.clock.now()) return false;

      if (timer.does === 'report_overdue') {
        const missedDueDate = request.estimatedCompletionDate;
        await this.changes.apply(tx, request, 'overdue', { missedDueDate });
      } else if (timer.does === 'remind') await this.remind(tx, request, timer.deadline);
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

  private async runOut(tx: Transaction, request: DocumentRequest, { kind }: Deadline) {
    const reason = whyNot(AT_DEADLINE[kind], request, 'system');
    if (reason) throw new Error(`The ${kind} deadline and its transition disagree: ${reason}`);
    await this.actions.carryOut(tx, AT_DEADLINE[kind], request);
  }
}

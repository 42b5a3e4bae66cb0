import { Injectable } from '@nestjs/common';
import { deadlineApproached, waitChased } from '@sanaga/contracts';
import { Outbox } from '@sanaga/messaging';
import { Clock, Database, Job, log, SKIP_LOCKED, type Transaction } from '@sanaga/service-kit';
import { LessThanOrEqual } from 'typeorm';
import { Orders } from '../changes/orders.js';
import { newsOf } from '../changes/snapshot.js';
import { isStalled } from '../lifecycle/chasing.js';
import { fireTimers, type Fired } from '../lifecycle/fire-timers.js';
import { OrderRecord } from '../lifecycle/order.entity.js';
import { agentOfJob, firstOf, groupBy, type Order } from '../lifecycle/order.js';

const BATCH_SIZE = 100;

@Injectable()
export class TimersJob {
  constructor(
    private readonly database: Database,
    private readonly orders: Orders,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  @Job({ everyMs: 5_000 })
  async fireDueTimers(): Promise<boolean> {
    const due = await this.database.manager.find(OrderRecord, {
      select: { id: true },
      where: { nextTimerAt: LessThanOrEqual(this.clock.now()) },
      order: { nextTimerAt: 'ASC' },
      take: BATCH_SIZE,
    });
    let fired = 0;
    for (const { id } of due) {
      // One order that fails must not hold up the others.
      const didFire = await this.fire(id).catch((error: unknown) => {
        log.error({ err: error, orderId: id }, 'A timer failed');
      });
      if (didFire) fired += 1;
    }
    return fired > 0;
  }

  /** Fires an order's timers if they are due, as judged under its lock. Saving sets the next. */
  fire(id: string): Promise<boolean> {
    return this.database.transaction(async (tx) => {
      const where = { id, nextTimerAt: LessThanOrEqual(this.clock.now()) };
      if (!(await tx.findOne(OrderRecord, { where, ...SKIP_LOCKED }))) return false;
      const edit = await this.orders.edit(tx, id);
      const fired = fireTimers(edit);
      await this.orders.save(tx, edit);
      await this.tell(tx, edit.order, fired);
      return true;
    });
  }

  private async tell(tx: Transaction, order: Order, { reminders, chases }: Fired): Promise<void> {
    const requestsOf = (alike: Fired['chases'] | Fired['reminders']) =>
      alike.map((each) => each.request);
    for (const alike of groupBy(reminders, ({ deadline }) => `${deadline.kind} ${+deadline.at}`)) {
      const { request, deadline } = firstOf(alike);
      const data = { kind: deadline.kind, at: deadline.at.toISOString() };
      await this.outbox.record(tx, deadlineApproached, {
        entity: request,
        data: { ...newsOf(requestsOf(alike), order), ...data },
      });
    }
    const keyOf = ({ request, wait }: Fired['chases'][number]) =>
      `${wait.kind} ${wait.jobId ?? request.jobId} ${isStalled(wait, request)}`;
    for (const alike of groupBy(chases, keyOf)) {
      const { request, wait } = firstOf(alike);
      const { kind, jobId } = wait;
      await this.outbox.record(tx, waitChased, {
        entity: request,
        data: {
          ...newsOf(requestsOf(alike), order),
          kind,
          isStalled: isStalled(wait, request),
          ...(jobId && { job: { id: jobId, agentId: agentOfJob(jobId, order) } }),
        },
      });
    }
  }
}

import { Controller } from '@nestjs/common';
import {
  confirmParcelArrival,
  correctParcel,
  found,
  recordParcelArrival,
  recordParcelSent,
  Refusal,
  sendParcel,
  type Actor,
  type ById,
  type Call,
  type Job,
  type OrderDetails,
  type ParcelAction,
  type ShippingDetails,
} from '@sanaga/contracts';
import { Handles, Idempotency } from '@sanaga/messaging';
import type { Transaction } from '@sanaga/service-kit';
import { orderIdOf } from '../changes/load-orders.js';
import { OrderCommands } from '../changes/order-commands.js';
import { Orders } from '../changes/orders.js';
import type { OrderEdit } from '../lifecycle/order-edit.js';
import { byId } from '../lifecycle/order.js';
import { confirmArrival, correct, send, whyNotStep } from '../lifecycle/parcels/parcel-steps.js';
import { ParcelRecord } from '../lifecycle/parcels/parcel.entity.js';
import { readJob } from '../viewing/job-views.js';
import { trackingOf } from './tracking-of.js';

interface Step {
  action: ParcelAction;
  does: (tx: Transaction, edit: OrderEdit, parcel: ParcelRecord) => Promise<void> | void;
}

const sending = (details: ShippingDetails): Step => ({
  action: 'send',
  does: async (tx, edit, parcel) => send(edit, parcel, await trackingOf(tx, details)),
});

const correcting = (details: ShippingDetails): Step => ({
  action: 'correct',
  does: async (tx, edit, parcel) => correct(edit, parcel, await trackingOf(tx, details)),
});

const ARRIVING: Step = {
  action: 'confirm_arrival',
  does: (_tx, edit, parcel) => confirmArrival(edit, parcel),
};

/** A parcel's steps. None of them moves money. */
@Controller()
export class MoveParcels {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly orders: Orders,
    private readonly commands: OrderCommands,
  ) {}

  @Handles(sendParcel)
  send(input: ById & ShippingDetails, actor: Actor): Promise<Job> {
    return this.byAgent(sendParcel, input, actor, sending(input));
  }

  @Handles(correctParcel)
  correct(input: ById & ShippingDetails, actor: Actor): Promise<Job> {
    return this.byAgent(correctParcel, input, actor, correcting(input));
  }

  @Handles(confirmParcelArrival)
  confirmArrival(input: ById, actor: Actor): Promise<Job> {
    return this.byAgent(confirmParcelArrival, input, actor, ARRIVING);
  }

  @Handles(recordParcelSent)
  recordSent(input: ById & ShippingDetails, actor: Actor): Promise<OrderDetails> {
    return this.byAdmin(recordParcelSent, input, actor, sending(input));
  }

  @Handles(recordParcelArrival)
  recordArrival(input: ById, actor: Actor): Promise<OrderDetails> {
    return this.byAdmin(recordParcelArrival, input, actor, ARRIVING);
  }

  private byAgent(
    call: Call<unknown, Job>,
    input: ById,
    { userId }: Actor,
    { action, does }: Step,
  ) {
    return this.idempotency.once(call, input, async (tx) => {
      const edit = await this.orders.edit(tx, await orderIdOf(tx, ParcelRecord, input.id));
      const { order } = edit;
      const parcel = found(order.parcels.find(({ id }) => id === input.id));
      const ends = [parcel.fromJobId, parcel.toJobId ?? parcel.fromJobId];
      if (action === 'confirm_arrival') ends.reverse();
      const jobs = ends.map((jobId) => byId(order.jobs, jobId));
      const job = found(jobs.find(({ agentId }) => agentId === userId));
      const reason = whyNotStep(action, parcel, order, { jobId: job.id });
      if (reason) throw new Refusal(reason);
      edit.actor = 'agent';
      await does(tx, edit, parcel);
      await this.orders.save(tx, edit);
      return readJob(tx, job, order, edit.now);
    });
  }

  private byAdmin(call: Call<unknown, OrderDetails>, input: ById, actor: Actor, step: Step) {
    return this.commands.answer(call, input, {
      actor,
      part: ParcelRecord,
      does({ tx, edit }) {
        const parcel = found(edit.order.parcels.find(({ id }) => id === input.id));
        const reason = whyNotStep(step.action, parcel, edit.order, 'admin');
        if (reason) throw new Refusal(reason);
        return step.does(tx, edit, parcel);
      },
    });
  }
}

import { randomUUID } from 'node:crypto';
import { keyOf } from '@sanaga/domain';
import { awaitsPaper, type DocumentRequest } from './document-request.entity.js';
import { renewDueDateIfPassed } from './due-date.js';
import type { JobRecord } from './job.entity.js';
import type { OrderEdit } from './order-edit.js';
import { byId, firstOf, isPaid, parentOf, workOf, type Order } from './order.js';
import { isPlanned } from './parcels/parcel.entity.js';
import { takeOutOfParcels } from './parcels/whereabouts.js';
import { NO_AGENT } from './progress.js';

/** "Yaounde" is "Yaoundé", but "Yaoundé III" has a town hall of its own. */
export const isSameTown = (one: string, other: string): boolean => keyOf(one) === keyOf(other);

export function addJob(order: Order, town: string): JobRecord {
  const { id: orderId, createdAt } = order;
  const job = { id: randomUUID(), orderId, town, agentId: null, createdAt };
  order.jobs.push(job);
  return job;
}

/** Moves requests of one job to a new one without an agent, which will send what it was to send. */
export function takeFromAgent({ order }: OrderEdit, requests: DocumentRequest[]): void {
  const old = byId(order.jobs, firstOf(requests).jobId);
  const job = addJob(order, old.town);
  takeOutOfParcels(order, requests);
  for (const request of requests) request.jobId = job.id;
  for (const parcel of order.parcels.filter(isPlanned)) {
    if (parcel.fromJobId === old.id) parcel.fromJobId = job.id;
  }
}

export const assignmentOf = (request: DocumentRequest, agentId: string, now: Date) =>
  ({
    ...NO_AGENT,
    ...(!awaitsPaper(request) && renewDueDateIfPassed(request, now)),
    status: 'agent_assigned',
    agentId,
    agentAssignedAt: now,
    awaitsScreening: false,
  }) as const;

/** Gives a job's work to an agent, taking it from the one who has it. */
export function assignJob(edit: OrderEdit, jobId: string, agentId: string): void {
  const { order, now } = edit;
  const work = workOf(jobId, order);
  if (byId(order.jobs, jobId).agentId) takeFromAgent(edit, work);
  byId(order.jobs, firstOf(work).jobId).agentId = agentId;
  for (const request of work) edit.record(request, 'assigned', assignmentOf(request, agentId, now));
}

/** A job of follow-ups alone is offered once one of their papers is certified. */
function canBeOffered(work: DocumentRequest[], order: Order): boolean {
  const hasSomethingToDo = work.some((request) => parentOf(request, order)?.certifiedAt !== null);
  return isPaid(order) && hasSomethingToDo && !work.some((request) => request.awaitsScreening);
}

/** A job's requests are in the pool together, or not at all. */
export function offerJobs({ order, now }: OrderEdit): void {
  for (const job of order.jobs.filter(({ agentId }) => !agentId)) {
    const work = workOf(job.id, order);
    const since = work.every(({ offeredAt }) => offeredAt) ? work[0]?.offeredAt : undefined;
    const offeredAt = canBeOffered(work, order) ? (since ?? now) : null;
    for (const request of work) request.offeredAt = offeredAt;
  }
}

export function dropEmptyJobs(order: Order): void {
  order.jobs = order.jobs.filter(
    ({ id }) =>
      order.requests.some(({ jobId }) => jobId === id) ||
      order.parcels.some(({ fromJobId, toJobId }) => fromJobId === id || toJobId === id),
  );
}

import type { Destination, Job, JobCard } from '@sanaga/contracts';
import { abbreviatedName, fullName, referenceOf } from '@sanaga/domain';
import { NAMELESS, type PersonCopy } from '../copies/person-copy.entity.js';
import { awaitsPaper } from '../lifecycle/document-request.entity.js';
import type { JobRecord } from '../lifecycle/job.entity.js';
import { earningsOf } from '../lifecycle/money/split-of.js';
import { byId, sum, workOf, type Order } from '../lifecycle/order.js';
import { agentAccessHasEnded } from '../lifecycle/party.js';
import { shownParcelsOf, toParcel } from './parcel-views.js';
import { toOrderRequest, toOutline } from './request-views.js';

export const customerOf = ({ customerId }: Order, people: PersonCopy[]) =>
  people.find(({ id }) => id === customerId) ?? NAMELESS;

/** Those that ended before the job was claimed were never its agent's. */
const requestsOf = ({ id, agentId }: JobRecord, order: Order) =>
  agentId
    ? order.requests.filter((request) => request.jobId === id && request.agentId === agentId)
    : workOf(id, order);

function destinationOf({ id }: JobRecord, order: Order): Destination {
  const outgoing = shownParcelsOf(order).filter(({ fromJobId }) => fromJobId === id);
  const parcel = outgoing.find(({ sentAt }) => !sentAt) ?? outgoing.at(-1);
  if (!parcel) return { kind: 'nowhere', town: null, country: null };
  return parcel.toJobId
    ? { kind: 'agent', town: byId(order.jobs, parcel.toJobId).town, country: null }
    : { kind: 'customer', town: null, country: (parcel.address ?? order.address)?.country ?? null };
}

export function toJobCard(job: JobRecord, order: Order, people: PersonCopy[]): JobCard {
  const requests = requestsOf(job, order);
  const owed = requests.filter(
    (each) => !each.settledAt && !each.certifiedAt && !awaitsPaper(each),
  );
  const incoming = shownParcelsOf(order).filter(({ toJobId }) => toJobId === job.id);
  return {
    id: job.id,
    town: job.town,
    clientName: abbreviatedName(customerOf(order, people)),
    documents: requests.map(toOutline),
    destination: destinationOf(job, order),
    incomingPapers: sum(incoming.map(({ requestIds }) => requestIds.length)),
    ...earningsOf(job.id, order),
    feeCents: sum(requests.map(({ terms }) => terms.feeCents)),
    dueDate: owed.map((each) => each.estimatedCompletionDate).toSorted()[0] ?? null,
    createdAt: job.createdAt.toISOString(),
  };
}

/** A job as its agent may see it. The names and the addresses go when their access does. */
export function toJob(job: JobRecord, order: Order, people: PersonCopy[], now: Date): Job {
  const card = toJobCard(job, order, people);
  const readable = requestsOf(job, order).filter((each) => !agentAccessHasEnded(each, now));
  const parcels = shownParcelsOf(order)
    .filter(({ fromJobId, toJobId }) => fromJobId === job.id || toJobId === job.id)
    .filter(({ settledAt }) => !settledAt || readable.length > 0);
  return {
    ...card,
    clientName: readable.length > 0 ? fullName(customerOf(order, people)) : card.clientName,
    reference: referenceOf(order.id),
    isOpen:
      readable.some(({ settledAt }) => !settledAt) ||
      parcels.some(({ fromJobId, settledAt }) => fromJobId === job.id && !settledAt),
    requests: readable.map((request) => toOrderRequest(request, order, 'agent')),
    parcels: parcels.map((parcel) => toParcel(parcel, order, { jobId: job.id }, people)),
  };
}

import {
  parcelChanged,
  requestSettled,
  supplementChanged,
  type BillStatus,
  type EventOf,
  type RequestChange,
  type Settlement,
} from '@sanaga/contracts';
import { agentPayoutCents } from '@sanaga/domain';
import { tell, type Notice } from './notice.js';
import { notifyOn } from './notify-on.js';
import { PATHS } from './paths.js';

type ParcelEvent = Pick<EventOf<typeof parcelChanged>, 'data' | 'actorId'>;

const CHANGES_OF_DELIVERY: RequestChange[] = ['address_changed', 'paper_added'];

/** Whether the notice of the change that readied a parcel already sends its agent to the job. */
const isToldAnyway = ({ orderSize, alongside }: ParcelEvent['data']): boolean =>
  alongside.some((change) => orderSize === 1 || CHANGES_OF_DELIVERY.includes(change));

export function noticesOfParcel({ data, actorId }: ParcelEvent): Notice[] {
  const { orderId, status, sender, recipient } = data;
  const tellOthers = (
    { agentId, jobId }: typeof sender,
    kind: 'parcelReady' | 'handOverComing' | 'handOverArrived',
  ) =>
    agentId && agentId !== actorId
      ? [tell(agentId, kind, { path: PATHS.job(jobId), params: { orderId } })]
      : [];
  if (status === 'ready') return isToldAnyway(data) ? [] : tellOthers(sender, 'parcelReady');
  // The customer hears of a delivery through its requests.
  if (!recipient) return [];
  if (status === 'sent') return tellOthers(recipient, 'handOverComing');
  return status === 'arrived' ? tellOthers(sender, 'handOverArrived') : [];
}

type KindByStatus<Kind> = Partial<Record<BillStatus, Kind>>;

const FOR_CUSTOMER: KindByStatus<'supplementPaid' | 'supplementLapsed'> = {
  paid: 'supplementPaid',
  expired: 'supplementLapsed',
};

const FOR_PROPOSER: KindByStatus<'feeApproved' | 'feeRejected' | 'feeDeclined' | 'feePaid'> = {
  due: 'feeApproved',
  rejected: 'feeRejected',
  declined: 'feeDeclined',
  expired: 'feeDeclined',
  paid: 'feePaid',
};

export function noticesOfSupplement(supplement: EventOf<typeof supplementChanged>['data']) {
  const { orderId, customerId, requestId, jobId, agentId, status, amountCents } = supplement;
  const [forCustomer, forProposer] = [FOR_CUSTOMER[status], FOR_PROPOSER[status]];
  const [path, params] = [PATHS.order(orderId), { orderId, amountCents, purpose: supplement.kind }];
  const notices: Notice[] = [];
  if (status === 'due' && supplement.expiresAt) {
    const withDeadline = { ...params, at: supplement.expiresAt };
    notices.push(tell(customerId, 'supplementDue', { path, params: withDeadline }));
  }
  if (forCustomer) notices.push(tell(customerId, forCustomer, { path, params }));
  if (forProposer && agentId && requestId && jobId) {
    const ofFee = { ...params, requestId, variants: ['order' as const] };
    notices.push(tell(agentId, forProposer, { path: PATHS.job(jobId), params: ofFee }));
  }
  return notices;
}

const sum = (amounts: number[]): number => amounts.reduce((total, each) => total + each, 0);

export function noticesOfSettlement({ orderId, customerId, releases, refunds }: Settlement) {
  // A release has the order's id only if it is for its first request.
  const variants = releases.some(({ id }) => id !== orderId) ? ['order' as const] : [];
  const notices = [...new Set(releases.map(({ agentId }) => agentId))].map((agentId) => {
    const own = releases.filter((release) => release.agentId === agentId);
    const payoutCents = sum(own.map(({ split }) => agentPayoutCents(split)));
    const params = { requestId: orderId, orderId, payoutCents, variants };
    return tell(agentId, 'earningsReleased', { path: PATHS.agentEarnings, params });
  });
  // A refund that names requests is announced with their ending.
  const reductions = refunds.filter(({ requestIds }) => requestIds.length === 0);
  const amountCents = sum(
    reductions.map((each) => (each.amountCents === 'rest' ? 0 : each.amountCents)),
  );
  if (amountCents === 0) return notices;
  const about = { path: PATHS.order(orderId), params: { orderId, amountCents } };
  return [...notices, tell(customerId, 'priceReduced', about)];
}

export const ORDER_NOTICES = [
  notifyOn(parcelChanged, noticesOfParcel),
  notifyOn(supplementChanged, ({ data }) => noticesOfSupplement(data)),
  notifyOn(requestSettled, ({ data }) => noticesOfSettlement(data)),
];

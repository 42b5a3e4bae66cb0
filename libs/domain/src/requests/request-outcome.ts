import { STATUS_CHAIN, type PaymentStatus, type RequestStatus } from './request-status.js';

export type Ending =
  | 'delivered'
  /** It was released with no parcel sent, so the shipping goes back. */
  | 'unsent'
  | 'dispute_released'
  | 'dispute_split'
  | 'dispute_refunded'
  | 'cancelled'
  | 'cancelled_by_admin'
  | 'expired'
  | 'charged_back'
  /** A follow-up whose paper went to the customer without it. */
  | 'paper_missed'
  | 'unobtainable'
  | 'rejected';

/**
 * A request that is stored as `delivered` though nothing arrived reads `closed`. One that is
 * `shipped` only to the next agent reads `handed_over`.
 */
export type ShownStatus = RequestStatus | 'closed' | 'handed_over';

type Delivery = 'courier' | 'digital';

/** `granted` is true whether or not the money has left, for a reader who cannot know which. */
export type RefundStage = 'granted' | 'owed' | 'sent' | 'charged_back';

export type MoneyState =
  | Exclude<PaymentStatus, 'refunded' | 'partially_refunded'>
  | `${'full' | 'partial'}_refund_${RefundStage}`;

/** A list knows only the two statuses. With fewer facts, the outcome says less. */
export interface OutcomeFacts {
  status: RequestStatus;
  paymentStatus: PaymentStatus;
  isDisputed?: boolean;
  isFrozen?: boolean;
  isHandedOver?: boolean;
  deliveryMethod?: Delivery;
  history?: readonly { change: string; toStatus: RequestStatus }[];
  disputes?: readonly { outcome: string | null }[];
  refunds?: readonly { reason: string; status: string }[];
}

export interface Outcome {
  status: ShownStatus;
  /** Null while the work or a dispute goes on, and when the history is not known. */
  ending: Ending | null;
  money: MoneyState;
  refund: RefundStage | null;
  /** Earned money is in the agent's balance. A payout is a later step of its own. */
  agentPay: 'awaited' | 'earned' | 'none';
  stepsAhead: Step[];
}

/** Each step that the customer is promised, with the status that completes it. */
const STEPS = [
  ['agent', 'agent_assigned'],
  ['scan', 'certified'],
  ['delivery', 'delivered'],
] as const;
type Step = 'payment' | (typeof STEPS)[number][0];

const CANCELLATIONS: Partial<Record<string, Ending>> = {
  expired: 'expired',
  charged_back: 'charged_back',
  paper_missed: 'paper_missed',
  dispute_resolved: 'dispute_refunded',
  status_set: 'cancelled_by_admin',
};

function endingOf(facts: OutcomeFacts): Ending | null {
  const { status, paymentStatus, isDisputed, isFrozen, history, disputes = [] } = facts;
  if (!history) return null;
  const changes = history.filter(({ toStatus }) => toStatus === status).map(({ change }) => change);
  const [cause = ''] = changes;
  if (status === 'cancelled') return CANCELLATIONS[cause] ?? 'cancelled';
  if (status === 'rejected') return cause === 'found_unobtainable' ? 'unobtainable' : 'rejected';
  if (status !== 'delivered' || isDisputed || isFrozen) return null;
  if (changes.includes('dispute_resolved')) {
    const isSplit = disputes.some(({ outcome }) => outcome === 'partial_refund');
    return isSplit ? 'dispute_split' : 'dispute_released';
  }
  return paymentStatus === 'partially_refunded' ? 'unsent' : 'delivered';
}

function shownStatusOf(facts: OutcomeFacts, ending: Ending | null): ShownStatus {
  const { status, paymentStatus, history = [] } = facts;
  if (status === 'shipped' && facts.isHandedOver) return 'handed_over';
  if (status !== 'delivered') return status;
  const wasSent = history.some(
    ({ change, toStatus }) =>
      change === 'shipped' ||
      change === 'delivered' ||
      (change === 'status_set' && toStatus === 'shipped'),
  );
  const isReleasedUnsent = ending === 'dispute_released' && !wasSent;
  return paymentStatus === 'partially_refunded' || isReleasedUnsent ? 'closed' : status;
}

/** The refund of an excess or of a second payment says nothing about the escrow. */
export const isEscrowRefund = ({ reason }: { reason: string }): boolean =>
  reason === 'settlement' || reason === 'price_reduced';

export function refundStageOf(
  refunds: OutcomeFacts['refunds'] = [],
  isChargedBack = false,
): RefundStage {
  const statuses = refunds.filter(isEscrowRefund).map((each) => each.status);
  if (statuses.includes('pending') || statuses.includes('sending')) return 'owed';
  if (statuses.includes('completed')) return 'sent';
  return statuses.length > 0 || isChargedBack ? 'charged_back' : 'granted';
}

function moneyOf(facts: OutcomeFacts, ending: Ending | null): Pick<Outcome, 'money' | 'refund'> {
  const { paymentStatus } = facts;
  if (paymentStatus !== 'refunded' && paymentStatus !== 'partially_refunded') {
    return { money: paymentStatus, refund: null };
  }
  const refund = refundStageOf(facts.refunds, ending === 'charged_back');
  return { money: `${paymentStatus === 'refunded' ? 'full' : 'partial'}_refund_${refund}`, refund };
}

function agentPayOf({ status, paymentStatus }: OutcomeFacts): Outcome['agentPay'] {
  if (status === 'cancelled' || status === 'rejected') return 'none';
  return paymentStatus === 'unpaid' || paymentStatus === 'held' ? 'awaited' : 'earned';
}

function stepsAheadOf({ status, paymentStatus, deliveryMethod }: OutcomeFacts): Step[] {
  const position = STATUS_CHAIN.findIndex((step) => step === status);
  if (position < 0) return [];
  const ahead = STEPS.filter(([, end]) => position < STATUS_CHAIN.indexOf(end));
  const steps = ahead
    .map(([step]) => step)
    .filter((step) => step !== 'delivery' || deliveryMethod !== 'digital');
  return paymentStatus === 'unpaid' ? ['payment', ...steps] : steps;
}

/** The steps that a request goes through, and how many it has reached: 0 if it has left them. */
export function progressOf(status: ShownStatus, deliveryMethod: Delivery) {
  const steps = STATUS_CHAIN.filter((step) => step !== 'shipped' || deliveryMethod === 'courier');
  const reached = status === 'handed_over' ? 'certified' : status;
  return { steps, position: steps.findIndex((step) => step === reached) + 1 };
}

/** What has become of a request and its money. Screens and the receipt take their words from it. */
export function outcomeOf(facts: OutcomeFacts): Outcome {
  const ending = endingOf(facts);
  return {
    status: shownStatusOf(facts, ending),
    ending,
    ...moneyOf(facts, ending),
    agentPay: agentPayOf(facts),
    stepsAhead: stepsAheadOf(facts),
  };
}

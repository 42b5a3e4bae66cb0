import type {
  DisputeStatus,
  DisputeType,
  EscrowSplit,
  PaymentStatus,
  RequestStatus,
} from '@sanaga/domain';
import { shape } from '../protocol/call.js';
import { defineEvent } from '../protocol/event.js';
import type { DocumentTypeName } from './catalogue.js';
import type {
  DeadlineKind,
  DisputeOutcome,
  DisputePriority,
  Party,
  RequestChange,
  WaitKind,
} from './vocabulary.js';

export interface RequestSnapshot {
  id: string;
  customerId: string;
  agentId: string | null;
  documentType: DocumentTypeName;
  town: string;
  status: RequestStatus;
  paymentStatus: PaymentStatus;
  isDisputed: boolean;
  /** Whether agents can claim it now. */
  isOffered: boolean;
  isOverdue: boolean;
  /** The wait that admins have been asked about, if any. */
  stalledOn?: WaitKind | null;
  needsScreening: boolean;
  isReportedUnobtainable: boolean;
  express: boolean;
  checkScan: boolean;
  priceCents: number;
  expressCents: number;
  shippingCents: number;
  totalCents: number;
  refundedCents: number;
  /** The part of `refundedCents` that is the shipping of a parcel that was never sent. */
  refundedShippingCents?: number;
  stars: number | null;
  estimatedCompletionDate: string;
  createdAt: string;
  /** When it last entered the pool. */
  offeredAt: string | null;
  agentAssignedAt: string | null;
  deliveredAt: string | null;
}

export const requestChanged = defineEvent({
  type: 'requests.request-changed',
  data: shape<{
    change: RequestChange;
    request: RequestSnapshot;
    /** Set when the change took the request from an agent. */
    formerAgentId: string | null;
  }>(),
  personal: shape<{ courierName: string; trackingNumber: string; trackingUrl: string | null }>(),
});

/** The request has entered the pool. */
export const requestOffered = defineEvent({
  type: 'requests.request-offered',
  data: shape<{ request: RequestSnapshot; payoutCents: number; coveringAgentIds: string[] }>(),
});

export const deadlineApproached = defineEvent({
  type: 'requests.deadline-approached',
  data: shape<{ request: RequestSnapshot; kind: DeadlineKind; at: string }>(),
});

/** A wait is past its deadline. It is told again each week for as long as it lasts. */
export const waitChased = defineEvent({
  type: 'requests.wait-chased',
  data: shape<{ request: RequestSnapshot; kind: WaitKind; isStalled: boolean }>(),
});

/** A plain message. One that comes with a change is reported by that change. */
export const messagePosted = defineEvent({
  type: 'requests.message-posted',
  data: shape<{
    requestId: string;
    customerId: string;
    agentId: string | null;
    author: Party;
    isOverdue?: boolean;
  }>(),
});

export const claimingPauseChanged = defineEvent({
  type: 'requests.claiming-pause-changed',
  data: shape<{ agentId: string; isPaused: boolean }>(),
});

/** The claim's fee is not owed: return it if it was charged, and refuse it if it comes later. */
export const claimVoided = defineEvent({
  type: 'requests.claim-voided',
  data: shape<{ claimId: string; requestId: string; agentId: string }>(),
});

/**
 * The one settlement of a request, paid or not. The escrow closes: `release` goes to the agent
 * and the platform, and whatever else it holds is owed back to the customer.
 */
export const requestSettled = defineEvent({
  type: 'requests.request-settled',
  data: shape<{
    requestId: string;
    customerId: string;
    totalCents: number;
    release: { agentId: string; split: EscrowSplit } | null;
  }>(),
});

export const disputeChanged = defineEvent({
  type: 'requests.dispute-changed',
  data: shape<{
    id: string;
    requestId: string;
    customerId: string;
    agentId: string;
    openedBy: string;
    disputeType: DisputeType;
    status: DisputeStatus;
    priority: DisputePriority;
    outcome: DisputeOutcome | null;
    createdAt: string;
  }>(),
  personal: shape<{ description: string }>(),
});

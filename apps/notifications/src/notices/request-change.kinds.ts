import type { RequestChange, RequestSnapshot, WaitKind } from '@sanaga/contracts';
import type { KindNeeding } from './notice.js';

export const paramsOf = (request: RequestSnapshot) => ({
  requestId: request.id,
  documentType: request.documentType,
  totalCents: request.totalCents,
  dueDate: request.estimatedCompletionDate,
});

type Kind = KindNeeding<ReturnType<typeof paramsOf>>;
type Told = Partial<Record<'customer' | 'agent' | 'formerAgent' | 'admins', Kind | false>>;

const both = (kind: Kind): Told => ({ customer: kind, agent: kind });

/** Who is reminded of each late wait, and what admins are told once it has stalled. */
export const CHASES: Record<WaitKind, Told & { admins: Kind }> = {
  payment_review: { admins: 'paymentStalled' },
  screening: { admins: 'requestToScreen' },
  report_review: { admins: 'reportToReview' },
  dispute: { admins: 'disputeToReview' },
  chargeback: { admins: 'chargebackToAnswer' },
  overdue: { agent: 'overdueForAgent', admins: 'overdueForAdmin' },
  shipping: { agent: 'shippingDue', admins: 'shippingStalled' },
  delivery: { customer: 'deliveryDue', agent: 'deliveryDueForAgent', admins: 'deliveryStalled' },
  answer: { customer: 'answerDue', admins: 'answerStalled' },
  hand_over: { admins: 'deliveryStalled' },
  fee_review: { admins: 'paymentStalled' },
};

/** Who hears of each change, and what they are told. */
export function kindsFor(request: RequestSnapshot): Record<RequestChange, Told> {
  const isUnpaid = request.paymentStatus === 'unpaid';
  const cancelled: Told = {
    customer: isUnpaid ? 'requestCancelled' : 'requestCancelledWithRefund',
    agent: 'requestCancelledForAgent',
  };
  const ended: Told =
    request.status === 'rejected' ? { ...cancelled, customer: 'requestRejected' } : cancelled;
  const isEnded = request.status === 'cancelled' || request.status === 'rejected';
  return {
    submitted: { customer: 'requestSubmitted' },
    paid: { customer: 'requestPaid', admins: request.needsScreening && 'requestToScreen' },
    screened: {},
    assigned: {
      customer: 'requestAssigned',
      agent: 'requestAssignedToAgent',
      formerAgent: 'requestTakenFromAgent',
    },
    handed_back: { customer: 'requestBackInPool' },
    processing_started: { customer: 'requestProcessing' },
    progress_noted: { customer: 'progressNoted' },
    information_asked: { customer: 'informationAsked' },
    information_given: { agent: 'informationGiven' },
    reported_unobtainable: { customer: 'reportedUnobtainable', admins: 'reportToReview' },
    report_dismissed: both('reportDismissed'),
    found_unobtainable: { ...cancelled, customer: 'foundUnobtainable' },
    overdue: { customer: 'overdue', agent: 'overdueForAgent', admins: 'overdueForAdmin' },
    // `waitChased` tells of a stall, and `credits` of a payment's review.
    stalled: {},
    payment_reviewed: {},
    // The customer sees no page before the scan is certified.
    digital_copy_added: {},
    digital_copy_removed: {},
    certified: { customer: request.checkScan ? 'scanToCheck' : 'requestCertified' },
    scan_approved: { customer: 'scanApproved', agent: 'scanApprovedForAgent' },
    scan_check_ended: both('scanCheckEnded'),
    correction_requested: { agent: 'correctionRequested' },
    shipped: { customer: 'requestShipped' },
    shipping_corrected: { customer: 'shippingCorrected' },
    delivered: { customer: 'requestDelivered' },
    receipt_confirmed: { customer: 'receiptConfirmed' },
    released: { customer: 'escrowReleased' },
    rated: { agent: 'agentRated' },
    cancelled,
    expired: { customer: isUnpaid ? 'expiredUnpaid' : 'expiredUnclaimed' },
    disputed: { ...both('requestDisputed'), admins: 'disputeToReview' },
    dispute_resolved: {
      customer: 'disputeResolved',
      agent: isEnded ? 'disputeLost' : 'disputeResolved',
    },
    status_set: isEnded ? ended : { ...both('statusSet'), formerAgent: 'requestTakenFromAgent' },
    late_payment_refunded: { customer: 'latePaymentRefunded' },
    frozen: { ...both('requestFrozen'), admins: 'chargebackToAnswer' },
    unfrozen: both('requestUnfrozen'),
    charged_back: { ...cancelled, customer: 'requestChargedBack' },
    handed_over: {},
    hand_over_corrected: {},
    papers_arrived: {},
    paper_awaited: {},
    paper_missed: {},
    details_changed: {},
    town_reported: {},
    town_dismissed: {},
    town_changed: {},
    address_changed: {},
    paper_added: {},
    express_added: {},
    left_for_next_parcel: {},
    official_fee_proposed: {},
    official_fee_paid: {},
    rearranged: {},
  };
}

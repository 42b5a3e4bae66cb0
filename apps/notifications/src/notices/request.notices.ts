import {
  requestChanged,
  requestSettled,
  type RequestChange,
  type RequestSnapshot,
} from '@sanaga/contracts';
import { agentPayoutCents } from '@sanaga/domain';
import { tell, type KindNeeding } from './notice.js';
import { notifyOn } from './notify-on.js';
import { PATHS } from './paths.js';

const paramsOf = (request: RequestSnapshot) => ({
  requestId: request.id,
  documentType: request.documentType,
  totalCents: request.totalCents,
  dueDate: request.estimatedCompletionDate,
});

type Kind = KindNeeding<ReturnType<typeof paramsOf>>;

/** Who hears of each change, and what they are told. */
const kindsFor = ({
  checkScan,
  paymentStatus,
}: RequestSnapshot): Record<RequestChange, { customer?: Kind; agent?: Kind }> => ({
  submitted: { customer: 'requestSubmitted' },
  paid: { customer: 'requestPaid' },
  assigned: { customer: 'requestAssigned' },
  processing_started: { customer: 'requestProcessing' },
  digital_copy_added: { customer: 'digitalCopyAdded' },
  certified: { customer: checkScan ? 'scanToCheck' : 'requestCertified' },
  scan_approved: { customer: 'scanApproved', agent: 'scanApprovedForAgent' },
  shipped: { customer: 'requestShipped' },
  delivered: { customer: 'requestDelivered' },
  receipt_confirmed: { customer: 'receiptConfirmed' },
  cancelled: {
    customer: paymentStatus === 'unpaid' ? 'requestCancelled' : 'requestCancelledWithRefund',
    agent: 'requestCancelledForAgent',
  },
  disputed: { customer: 'requestDisputed', agent: 'requestDisputed' },
  late_payment_refunded: { customer: 'latePaymentRefunded' },
});

export const REQUEST_NOTICES = [
  notifyOn(requestChanged, ({ data: { change, request }, personal }) => {
    const { customer, agent } = kindsFor(request)[change];
    const { id, customerId, agentId } = request;
    const params = paramsOf(request);
    const { courierName, trackingNumber, trackingUrl } = personal ?? {};
    const details = change === 'shipped' ? { courierName, trackingNumber, trackingUrl } : {};
    return [
      customer && tell(customerId, customer, { path: PATHS.request(id), params, details }),
      agent && agentId !== null && tell(agentId, agent, { path: PATHS.agentDashboard, params }),
    ];
  }),

  notifyOn(requestSettled, ({ data: { requestId, release } }) => [
    release &&
      tell(release.agentId, 'earningsReleased', {
        path: PATHS.agentDashboard,
        params: { requestId, payoutCents: agentPayoutCents(release.split) },
      }),
  ]),
];

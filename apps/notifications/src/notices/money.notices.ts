import { depositChanged, paymentChanged, type EventOf } from '@sanaga/contracts';
import { tell } from './notice.js';
import { notifyOn } from './notify-on.js';
import { PATHS } from './paths.js';

type Payment = EventOf<typeof paymentChanged>['data'];

function kindOfPayment({ status, amountCents, receivedCents, refundCents }: Payment) {
  if (status === 'pending') return 'paymentReported';
  if (status === 'rejected') return 'paymentRejected';
  // An exact payment is told once, when its request becomes paid.
  if (refundCents === 0) return undefined;
  if (refundCents !== receivedCents) return 'paymentInExcess';
  return refundCents < amountCents ? 'paymentShort' : 'paymentNotNeeded';
}

const detailsOf = ({ data, personal }: EventOf<typeof paymentChanged | typeof depositChanged>) => ({
  transactionReference: data.transactionReference,
  adminNotes: personal?.adminNotes,
});

export const MONEY_NOTICES = [
  notifyOn(paymentChanged, (event) => {
    const { customerId, requestId, amountCents, refundCents } = event.data;
    const kind = kindOfPayment(event.data);
    return [
      kind &&
        tell(customerId, kind, {
          path: PATHS.request(requestId),
          params: { requestId, amountCents, refundCents },
          details: detailsOf(event),
        }),
    ];
  }),

  notifyOn(depositChanged, (event) => {
    const { agentId, status, amountCents, receivedCents } = event.data;
    return [
      status !== 'pending' &&
        tell(agentId, status === 'approved' ? 'depositApproved' : 'depositRejected', {
          path: PATHS.agentCredit,
          params: { amountCents: receivedCents ?? amountCents },
          details: detailsOf(event),
        }),
    ];
  }),
];

import { api, type AdminPayout, type AdminRefund } from '../../../api/api.generated';

/** Money that the platform owes someone, or has sent them. */
export type Outgoing = AdminRefund | AdminPayout;

export type OutgoingKind = 'refunds' | 'payouts';

export const isRefund = (outgoing: Outgoing): outgoing is AdminRefund => 'paymentId' in outgoing;

export const ENDPOINTS = {
  refunds: {
    list: api.endpoints.listAdminRefunds,
    record: api.endpoints.getAdminRefund,
    task: api.endpoints.getRefundTask,
    take: api.endpoints.takeRefund,
    giveBack: api.endpoints.giveBackRefund,
  },
  payouts: {
    list: api.endpoints.listAdminPayouts,
    record: api.endpoints.getAdminPayout,
    task: api.endpoints.getPayoutTask,
    take: api.endpoints.takePayout,
    giveBack: api.endpoints.giveBackPayout,
  },
};

export const endpointsOf = (outgoing: Outgoing) =>
  ENDPOINTS[isRefund(outgoing) ? 'refunds' : 'payouts'];

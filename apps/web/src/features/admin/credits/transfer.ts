import { api, type AdminDeposit, type AdminPayment } from '../../../api/api.generated';

/** Mobile money that someone says they sent. */
export type Transfer = AdminPayment | AdminDeposit;

export type TransferKind = 'payments' | 'deposits';

export const isPayment = (transfer: Transfer): transfer is AdminPayment => 'requestId' in transfer;

export const ENDPOINTS = {
  payments: {
    list: api.endpoints.listAdminPayments,
    record: api.endpoints.getAdminPayment,
    approve: api.endpoints.approvePayment,
    reject: api.endpoints.rejectPayment,
  },
  deposits: {
    list: api.endpoints.listAdminDeposits,
    record: api.endpoints.getAdminDeposit,
    approve: api.endpoints.approveDeposit,
    reject: api.endpoints.rejectDeposit,
  },
};

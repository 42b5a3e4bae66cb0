import { api, type AdminDeposit, type AdminPayment } from '../../../api/api.generated';

/** Mobile money that someone says they sent. */
export type IncomingPayment = AdminPayment | AdminDeposit;

export type PaymentKind = 'payments' | 'deposits';

export const isForRequest = (payment: IncomingPayment): payment is AdminPayment =>
  'requestId' in payment;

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

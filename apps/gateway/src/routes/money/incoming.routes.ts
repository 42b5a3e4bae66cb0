import {
  Approval,
  approveDeposit,
  approvePayment,
  getAdminDeposit,
  getAdminPayment,
  listPaymentMethods,
  rejectDeposit,
  Rejection,
  rejectPayment,
} from '@sanaga/contracts';
import { route, routes } from '../../http/forwarding.js';

export const INCOMING_ROUTES = [
  ...routes({ topics: ['admin'] }, [
    route('POST', 'admin/payments/:id/approve', approvePayment, { body: Approval }),
    route('POST', 'admin/payments/:id/reject', rejectPayment, { body: Rejection }),
    route('POST', 'admin/deposits/:id/approve', approveDeposit, { body: Approval }),
    route('POST', 'admin/deposits/:id/reject', rejectDeposit, { body: Rejection }),
    route('GET', 'admin/payments/:id', getAdminPayment),
    route('GET', 'admin/deposits/:id', getAdminDeposit),
  ]),
  route('GET', 'payment-methods', listPaymentMethods),
];

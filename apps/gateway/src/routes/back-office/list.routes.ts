import {
  AdminCreditTransactionQuery,
  AdminDisputeQuery,
  AdminRequestQuery,
  AdminPaymentQuery,
  AdminUserQuery,
  AnalyticsQuery,
  AuditLogQuery,
  countConcerns,
  getAdminDispute,
  getAdminOverview,
  getAdminUser,
  getAnalytics,
  listAdminCreditTransactions,
  listAdminDeposits,
  listAdminDisputes,
  listAdminPayments,
  listAdminRequests,
  listAdminUsers,
  listAuditLog,
} from '@sanaga/contracts';
import { route, routes } from '../../http/forwarding.js';

export const LIST_ROUTES = routes({ topics: ['admin'] }, [
  route('GET', 'admin/overview', getAdminOverview),
  route('GET', 'admin/users', listAdminUsers, { query: AdminUserQuery }),
  route('GET', 'admin/requests', listAdminRequests, { query: AdminRequestQuery }),
  route('GET', 'admin/payments', listAdminPayments, { query: AdminPaymentQuery }),
  route('GET', 'admin/deposits', listAdminDeposits, { query: AdminPaymentQuery }),
  route('GET', 'admin/concerns', countConcerns),
  route('GET', 'admin/users/:id', getAdminUser),
  route('GET', 'admin/disputes', listAdminDisputes, { query: AdminDisputeQuery }),
  route('GET', 'admin/disputes/:id', getAdminDispute),
  route('GET', 'admin/credit-transactions', listAdminCreditTransactions, {
    query: AdminCreditTransactionQuery,
  }),
  route('GET', 'admin/audit-log', listAuditLog, { query: AuditLogQuery }),
  route('GET', 'admin/analytics', getAnalytics, { query: AnalyticsQuery }),
]);

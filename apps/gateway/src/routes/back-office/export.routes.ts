import {
  AdminCreditTransactionQuery,
  AdminDisputeQuery,
  AdminPayoutQuery,
  AdminRefundQuery,
  AdminRequestQuery,
  AdminPaymentQuery,
  AdminUserQuery,
  AuditLogQuery,
  listAdminCreditTransactions,
  listAdminDeposits,
  listAdminDisputes,
  listAdminPayments,
  listAdminPayouts,
  listAdminRefunds,
  listAdminRequests,
  listAdminUsers,
  listAuditLog,
} from '@sanaga/contracts';
import { AUDIT_LOG, DISPUTES, REQUESTS, USERS } from '../../csv/back-office.sheets.js';
import {
  CREDIT_TRANSACTIONS,
  DEPOSITS,
  PAYMENTS,
  PAYOUTS,
  REFUNDS,
} from '../../csv/credit.sheets.js';
import { csvRoute } from '../../csv/csv-exports.js';

export const EXPORT_ROUTES = [
  csvRoute(USERS, listAdminUsers, AdminUserQuery),
  csvRoute(REQUESTS, listAdminRequests, AdminRequestQuery),
  csvRoute(DISPUTES, listAdminDisputes, AdminDisputeQuery),
  csvRoute(PAYMENTS, listAdminPayments, AdminPaymentQuery),
  csvRoute(DEPOSITS, listAdminDeposits, AdminPaymentQuery),
  csvRoute(REFUNDS, listAdminRefunds, AdminRefundQuery),
  csvRoute(PAYOUTS, listAdminPayouts, AdminPayoutQuery),
  csvRoute(CREDIT_TRANSACTIONS, listAdminCreditTransactions, AdminCreditTransactionQuery),
  csvRoute(AUDIT_LOG, listAuditLog, AuditLogQuery),
];

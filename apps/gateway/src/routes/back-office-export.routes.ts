import { Query } from '@nestjs/common';
import {
  AdminCreditTransactionQuery,
  AdminDisputeQuery,
  AdminPayoutQuery,
  AdminRefundQuery,
  AdminRequestQuery,
  AdminTransferQuery,
  AdminUserQuery,
  AuditLogQuery,
  CsvQuery,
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
import { AUDIT_LOG, DISPUTES, REQUESTS, USERS } from '../csv/back-office.sheets.js';
import { CREDIT_TRANSACTIONS, DEPOSITS, PAYMENTS, PAYOUTS, REFUNDS } from '../csv/credit.sheets.js';
import { CsvExports, CsvRoute } from '../csv/csv-exports.js';
import { Routes } from '../http/route.js';

@Routes()
export class BackOfficeExportRoutes {
  constructor(private readonly csv: CsvExports) {}

  @CsvRoute(USERS)
  exportUsers(@Query() query: AdminUserQuery, @Query() format: CsvQuery) {
    return this.csv.stream(USERS, listAdminUsers, query, format);
  }

  @CsvRoute(REQUESTS)
  exportRequests(@Query() query: AdminRequestQuery, @Query() format: CsvQuery) {
    return this.csv.stream(REQUESTS, listAdminRequests, query, format);
  }

  @CsvRoute(DISPUTES)
  exportDisputes(@Query() query: AdminDisputeQuery, @Query() format: CsvQuery) {
    return this.csv.stream(DISPUTES, listAdminDisputes, query, format);
  }

  @CsvRoute(PAYMENTS)
  exportPayments(@Query() query: AdminTransferQuery, @Query() format: CsvQuery) {
    return this.csv.stream(PAYMENTS, listAdminPayments, query, format);
  }

  @CsvRoute(DEPOSITS)
  exportDeposits(@Query() query: AdminTransferQuery, @Query() format: CsvQuery) {
    return this.csv.stream(DEPOSITS, listAdminDeposits, query, format);
  }

  @CsvRoute(REFUNDS)
  exportRefunds(@Query() query: AdminRefundQuery, @Query() format: CsvQuery) {
    return this.csv.stream(REFUNDS, listAdminRefunds, query, format);
  }

  @CsvRoute(PAYOUTS)
  exportPayouts(@Query() query: AdminPayoutQuery, @Query() format: CsvQuery) {
    return this.csv.stream(PAYOUTS, listAdminPayouts, query, format);
  }

  @CsvRoute(CREDIT_TRANSACTIONS)
  exportCreditTransactions(@Query() query: AdminCreditTransactionQuery, @Query() format: CsvQuery) {
    return this.csv.stream(CREDIT_TRANSACTIONS, listAdminCreditTransactions, query, format);
  }

  @CsvRoute(AUDIT_LOG)
  exportAuditLog(@Query() query: AuditLogQuery, @Query() format: CsvQuery) {
    return this.csv.stream(AUDIT_LOG, listAuditLog, query, format);
  }
}

import { Param, Query } from '@nestjs/common';
import {
  AdminCreditTransactionQuery,
  AdminDisputeQuery,
  AuditLogQuery,
  ById,
  countConcerns,
  getAdminDispute,
  getAdminUser,
  listAdminCreditTransactions,
  listAdminDisputes,
  listAuditLog,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('admin')
export class BackOfficeListRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/concerns', countConcerns)
  countConcerns() {
    return this.bus.call(countConcerns, null);
  }

  @Route('GET', 'admin/users/:id', getAdminUser)
  getAdminUser(@Param() { id }: ById) {
    return this.bus.call(getAdminUser, { id });
  }

  @Route('GET', 'admin/disputes', listAdminDisputes)
  listAdminDisputes(@Query() query: AdminDisputeQuery) {
    return this.bus.call(listAdminDisputes, query);
  }

  @Route('GET', 'admin/disputes/:id', getAdminDispute)
  getAdminDispute(@Param() { id }: ById) {
    return this.bus.call(getAdminDispute, { id });
  }

  @Route('GET', 'admin/credit-transactions', listAdminCreditTransactions)
  listAdminCreditTransactions(@Query() query: AdminCreditTransactionQuery) {
    return this.bus.call(listAdminCreditTransactions, query);
  }

  @Route('GET', 'admin/audit-log', listAuditLog)
  listAuditLog(@Query() query: AuditLogQuery) {
    return this.bus.call(listAuditLog, query);
  }
}

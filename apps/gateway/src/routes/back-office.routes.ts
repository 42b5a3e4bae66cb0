import { Query } from '@nestjs/common';
import {
  AdminRequestQuery,
  AdminTransferQuery,
  AdminUserQuery,
  getAdminOverview,
  listAdminDeposits,
  listAdminPayments,
  listAdminRequests,
  listAdminUsers,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('admin')
export class BackOfficeRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/overview', getAdminOverview)
  getAdminOverview() {
    return this.bus.call(getAdminOverview, null);
  }

  @Route('GET', 'admin/users', listAdminUsers)
  listAdminUsers(@Query() query: AdminUserQuery) {
    return this.bus.call(listAdminUsers, query);
  }

  @Route('GET', 'admin/requests', listAdminRequests)
  listAdminRequests(@Query() query: AdminRequestQuery) {
    return this.bus.call(listAdminRequests, query);
  }

  @Route('GET', 'admin/payments', listAdminPayments)
  listAdminPayments(@Query() query: AdminTransferQuery) {
    return this.bus.call(listAdminPayments, query);
  }

  @Route('GET', 'admin/deposits', listAdminDeposits)
  listAdminDeposits(@Query() query: AdminTransferQuery) {
    return this.bus.call(listAdminDeposits, query);
  }
}

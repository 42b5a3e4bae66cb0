import { Body, Param, Query } from '@nestjs/common';
import {
  AdminPayoutQuery,
  AdminRefundQuery,
  approvePayout,
  ById,
  completeRefund,
  getAdminPayout,
  getAdminRefund,
  listAdminPayouts,
  listAdminRefunds,
  PayoutApproval,
  Rejection,
  rejectPayout,
  SentByHand,
  takeOverPayout,
  takeOverRefund,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('admin')
export class AdminOutgoingRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/refunds', listAdminRefunds)
  listAdminRefunds(@Query() query: AdminRefundQuery) {
    return this.bus.call(listAdminRefunds, query);
  }

  @Route('POST', 'admin/refunds/:id/complete', completeRefund)
  completeRefund(@Param() { id }: ById, @Body() body: SentByHand) {
    return this.bus.call(completeRefund, { ...body, id });
  }

  @Route('POST', 'admin/refunds/:id/take-over', takeOverRefund)
  takeOverRefund(@Param() { id }: ById) {
    return this.bus.call(takeOverRefund, { id });
  }

  @Route('GET', 'admin/payouts', listAdminPayouts)
  listAdminPayouts(@Query() query: AdminPayoutQuery) {
    return this.bus.call(listAdminPayouts, query);
  }

  @Route('POST', 'admin/payouts/:id/approve', approvePayout)
  approvePayout(@Param() { id }: ById, @Body() body: PayoutApproval) {
    return this.bus.call(approvePayout, { ...body, id });
  }

  @Route('POST', 'admin/payouts/:id/take-over', takeOverPayout)
  takeOverPayout(@Param() { id }: ById) {
    return this.bus.call(takeOverPayout, { id });
  }

  @Route('POST', 'admin/payouts/:id/reject', rejectPayout)
  rejectPayout(@Param() { id }: ById, @Body() body: Rejection) {
    return this.bus.call(rejectPayout, { ...body, id });
  }

  @Route('GET', 'admin/refunds/:id', getAdminRefund)
  getAdminRefund(@Param() { id }: ById) {
    return this.bus.call(getAdminRefund, { id });
  }

  @Route('GET', 'admin/payouts/:id', getAdminPayout)
  getAdminPayout(@Param() { id }: ById) {
    return this.bus.call(getAdminPayout, { id });
  }
}

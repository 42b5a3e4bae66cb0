import { Body, Param } from '@nestjs/common';
import {
  Approval,
  approveDeposit,
  approvePayment,
  ById,
  getAdminDeposit,
  getAdminPayment,
  rejectDeposit,
  Rejection,
  rejectPayment,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('admin')
export class AdminMoneyRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('POST', 'admin/payments/:id/approve', approvePayment)
  approvePayment(@Param() { id }: ById, @Body() body: Approval) {
    return this.bus.call(approvePayment, { ...body, id });
  }

  @Route('POST', 'admin/payments/:id/reject', rejectPayment)
  rejectPayment(@Param() { id }: ById, @Body() body: Rejection) {
    return this.bus.call(rejectPayment, { ...body, id });
  }

  @Route('POST', 'admin/deposits/:id/approve', approveDeposit)
  approveDeposit(@Param() { id }: ById, @Body() body: Approval) {
    return this.bus.call(approveDeposit, { ...body, id });
  }

  @Route('POST', 'admin/deposits/:id/reject', rejectDeposit)
  rejectDeposit(@Param() { id }: ById, @Body() body: Rejection) {
    return this.bus.call(rejectDeposit, { ...body, id });
  }

  @Route('GET', 'admin/payments/:id', getAdminPayment)
  getAdminPayment(@Param() { id }: ById) {
    return this.bus.call(getAdminPayment, { id });
  }

  @Route('GET', 'admin/deposits/:id', getAdminDeposit)
  getAdminDeposit(@Param() { id }: ById) {
    return this.bus.call(getAdminDeposit, { id });
  }
}

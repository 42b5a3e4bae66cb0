import { Body, Param } from '@nestjs/common';
import {
  ById,
  getPayoutTask,
  getRefundTask,
  giveBackPayout,
  giveBackRefund,
  takePayout,
  takeRefund,
  Taking,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('admin')
export class PaymentTaskRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/refunds/:id/task', getRefundTask)
  getRefundTask(@Param() { id }: ById) {
    return this.bus.call(getRefundTask, { id });
  }

  @Route('POST', 'admin/refunds/:id/take', takeRefund)
  takeRefund(@Param() { id }: ById, @Body() body: Taking) {
    return this.bus.call(takeRefund, { ...body, id });
  }

  @Route('POST', 'admin/refunds/:id/give-back', giveBackRefund)
  giveBackRefund(@Param() { id }: ById) {
    return this.bus.call(giveBackRefund, { id });
  }

  @Route('GET', 'admin/payouts/:id/task', getPayoutTask)
  getPayoutTask(@Param() { id }: ById) {
    return this.bus.call(getPayoutTask, { id });
  }

  @Route('POST', 'admin/payouts/:id/take', takePayout)
  takePayout(@Param() { id }: ById, @Body() body: Taking) {
    return this.bus.call(takePayout, { ...body, id });
  }

  @Route('POST', 'admin/payouts/:id/give-back', giveBackPayout)
  giveBackPayout(@Param() { id }: ById) {
    return this.bus.call(giveBackPayout, { id });
  }
}

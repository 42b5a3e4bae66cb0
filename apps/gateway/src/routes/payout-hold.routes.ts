import { Body, Param } from '@nestjs/common';
import { ById, getPayoutHold, holdPayouts, liftPayoutHold, NewPayoutHold } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('admin')
export class PayoutHoldRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/agents/:id/payout-hold', getPayoutHold)
  getPayoutHold(@Param() { id }: ById) {
    return this.bus.call(getPayoutHold, { id });
  }

  @Route('PUT', 'admin/agents/:id/payout-hold', holdPayouts)
  holdPayouts(@Param() { id }: ById, @Body() body: NewPayoutHold) {
    return this.bus.call(holdPayouts, { ...body, id });
  }

  @Route('DELETE', 'admin/agents/:id/payout-hold', liftPayoutHold)
  liftPayoutHold(@Param() { id }: ById) {
    return this.bus.call(liftPayoutHold, { id });
  }
}

import { Body, Param, Query } from '@nestjs/common';
import {
  ById,
  confirmOwner,
  getEarningsSummary,
  listEarnings,
  listPayouts,
  moveEarningsToCredit,
  NewPayoutNumber,
  PageQuery,
  requestPayout,
  setPayoutNumber,
  Withdrawal,
  withdrawPayout,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { CREATED, Route, Routes } from '../http/route.js';

@Routes('credits')
export class EarningsRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'agent/earnings/summary', getEarningsSummary)
  getEarningsSummary() {
    return this.bus.call(getEarningsSummary, null);
  }

  @Route('GET', 'agent/earnings', listEarnings)
  listEarnings(@Query() query: PageQuery) {
    return this.bus.call(listEarnings, query);
  }

  @Route('POST', 'agent/earnings/move-to-credit', moveEarningsToCredit)
  moveEarningsToCredit(@Body() body: Withdrawal) {
    return this.bus.call(moveEarningsToCredit, body);
  }

  @Route('PUT', 'agent/payout-number', setPayoutNumber)
  async setPayoutNumber(@Body() { currentPassword, ...wallet }: NewPayoutNumber) {
    await this.bus.call(confirmOwner, { currentPassword });
    return this.bus.call(setPayoutNumber, wallet);
  }

  @Route('POST', 'agent/payouts', requestPayout, CREATED)
  requestPayout(@Body() body: Withdrawal) {
    return this.bus.call(requestPayout, body);
  }

  @Route('GET', 'agent/payouts', listPayouts)
  listPayouts(@Query() query: PageQuery) {
    return this.bus.call(listPayouts, query);
  }

  @Route('POST', 'agent/payouts/:id/withdraw', withdrawPayout)
  withdrawPayout(@Param() { id }: ById) {
    return this.bus.call(withdrawPayout, { id });
  }
}

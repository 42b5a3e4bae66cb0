import { Body, Query } from '@nestjs/common';
import {
  getEarningsSummary,
  listEarnings,
  listPayouts,
  moveEarningsToCredit,
  PageQuery,
  requestPayout,
  setPayoutNumber,
  Wallet,
  Withdrawal,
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
  setPayoutNumber(@Body() body: Wallet) {
    return this.bus.call(setPayoutNumber, body);
  }

  @Route('POST', 'agent/payouts', requestPayout, CREATED)
  requestPayout(@Body() body: Withdrawal) {
    return this.bus.call(requestPayout, body);
  }

  @Route('GET', 'agent/payouts', listPayouts)
  listPayouts(@Query() query: PageQuery) {
    return this.bus.call(listPayouts, query);
  }
}

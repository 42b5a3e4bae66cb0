import { Body, Query } from '@nestjs/common';
import {
  getAgentBalances,
  listCreditTransactions,
  listDeposits,
  NewDeposit,
  NewTopUp,
  PageQuery,
  submitDeposit,
  topUpCredit,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { CREATED, Route, Routes } from '../http/route.js';

@Routes('credits')
export class AgentCreditRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'agent/credits', getAgentBalances)
  getAgentBalances() {
    return this.bus.call(getAgentBalances, null);
  }

  @Route('POST', 'agent/deposits', submitDeposit, CREATED)
  submitDeposit(@Body() body: NewDeposit) {
    return this.bus.call(submitDeposit, body);
  }

  @Route('POST', 'agent/top-ups', topUpCredit, CREATED)
  topUpCredit(@Body() body: NewTopUp) {
    return this.bus.call(topUpCredit, body);
  }

  @Route('GET', 'agent/deposits', listDeposits)
  listDeposits(@Query() query: PageQuery) {
    return this.bus.call(listDeposits, query);
  }

  @Route('GET', 'agent/credit-transactions', listCreditTransactions)
  listCreditTransactions(@Query() query: PageQuery) {
    return this.bus.call(listCreditTransactions, query);
  }
}

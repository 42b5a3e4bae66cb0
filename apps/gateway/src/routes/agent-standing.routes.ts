import { getAgentStanding } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('account')
export class AgentStandingRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'me/agent', getAgentStanding)
  getAgentStanding() {
    return this.bus.call(getAgentStanding, null);
  }
}

import { Body } from '@nestjs/common';
import { getAgentStanding, NewApplication, submitApplication } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { CREATED, Route, Routes } from '../http/route.js';

@Routes('account')
export class AgentStandingRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'me/agent', getAgentStanding)
  getAgentStanding() {
    return this.bus.call(getAgentStanding, null);
  }

  @Route('POST', 'agent/applications', submitApplication, CREATED)
  submitApplication(@Body() body: NewApplication) {
    return this.bus.call(submitApplication, body);
  }
}

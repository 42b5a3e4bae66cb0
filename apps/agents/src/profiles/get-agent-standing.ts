import { Controller } from '@nestjs/common';
import { getAgentStanding, type Actor, type AgentStanding } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { Agent, toAgentProfile } from './agent.entity.js';

@Controller()
export class GetAgentStanding {
  constructor(private readonly database: Database) {}

  @Handles(getAgentStanding)
  async get(_input: null, actor: Actor): Promise<AgentStanding> {
    const agent = await this.database.manager.findOneBy(Agent, { id: actor.userId });
    return { profile: agent && toAgentProfile(agent) };
  }
}

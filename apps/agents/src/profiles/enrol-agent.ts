import { Controller } from '@nestjs/common';
import { enrolAgent, type AgentProfile, type InputOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { AgentProfiles } from './agent-profiles.js';
import { toAgentProfile } from './agent.entity.js';

@Controller()
export class EnrolAgent {
  constructor(
    private readonly database: Database,
    private readonly profiles: AgentProfiles,
  ) {}

  @Handles(enrolAgent)
  enrol({ userId, ...terms }: InputOf<typeof enrolAgent>): Promise<AgentProfile> {
    return this.database.transaction(async (tx) => {
      const existing = await this.profiles.lock(tx, userId);
      return toAgentProfile(existing ?? (await this.profiles.create(tx, userId, terms)));
    });
  }
}

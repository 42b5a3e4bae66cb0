import { Controller } from '@nestjs/common';
import { findActiveAgents, type InputOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database, findRowsById } from '@sanaga/service-kit';
import { Agent } from './agent.entity.js';

@Controller()
export class FindActiveAgents {
  constructor(private readonly database: Database) {}

  @Handles(findActiveAgents)
  async find({ userIds }: InputOf<typeof findActiveAgents>): Promise<string[]> {
    const agents = await findRowsById(this.database.manager, Agent, userIds);
    return userIds.filter((userId) => agents.get(userId)?.isActive);
  }
}

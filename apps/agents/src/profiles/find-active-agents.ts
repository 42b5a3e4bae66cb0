import { Controller } from '@nestjs/common';
import { findActiveAgents, type InputOf } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { Agent } from './agent.entity.js';

@Controller()
export class FindActiveAgents {
  constructor(private readonly database: Database) {}

  @Handles(findActiveAgents)
  async find({ userIds }: InputOf<typeof findActiveAgents>): Promise<string[]> {
    const agents = await this.database.manager.findBy(Agent, { id: In(userIds), isActive: true });
    return agents.map(({ id }) => id);
  }
}

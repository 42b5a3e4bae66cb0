import { Controller } from '@nestjs/common';
import { getAgentProgramme, type AgentProgramme } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { offeredCities } from './city.entity.js';
import { currentContract } from './contract.entity.js';

@Controller()
export class GetProgramme {
  constructor(private readonly database: Database) {}

  @Handles(getAgentProgramme)
  async get(): Promise<AgentProgramme> {
    const { manager } = this.database;
    const { version, texts } = await currentContract(manager);
    return { cities: await offeredCities(manager), contractVersion: version, contractTexts: texts };
  }
}

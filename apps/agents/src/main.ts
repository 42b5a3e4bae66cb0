import { messagingMigrations } from '@sanaga/messaging';
import { startService } from '@sanaga/service-kit';
import { AgentsModule } from './agents.module.js';
import { createAgents } from './migrations/1798191000000-create-agents.js';
import { Agent } from './profiles/agent.entity.js';

startService({
  name: 'agents',
  module: AgentsModule,
  entities: [Agent],
  migrations: [...messagingMigrations, createAgents],
});

import { Controller } from '@nestjs/common';
import { agentChanged, enrolAgent, type AgentProfile, type InputOf } from '@sanaga/contracts';
import { Handles, Live, Outbox } from '@sanaga/messaging';
import { Clock, Database, type Transaction } from '@sanaga/service-kit';
import { Agent, toAgentProfile } from './agent.entity.js';

const NEW_AGENT_CAPACITY = 5;

async function nextAgentCode(tx: Transaction): Promise<string> {
  const [{ code }] = await tx.query<[{ code: string }]>(
    `SELECT 'AG-' || nextval('agent_code_numbers') AS code`,
  );
  return code;
}

@Controller()
export class EnrolAgent {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly live: Live,
    private readonly clock: Clock,
  ) {}

  @Handles(enrolAgent)
  enrol(input: InputOf<typeof enrolAgent>): Promise<AgentProfile> {
    return this.database.transaction(async (tx) => {
      const existing = await tx.findOneBy(Agent, { id: input.userId });
      if (existing) return toAgentProfile(existing);

      const agent: Agent = {
        id: input.userId,
        agentCode: await nextAgentCode(tx),
        isActive: true,
        maxActiveRequests: input.maxActiveRequests ?? NEW_AGENT_CAPACITY,
        coverageAreas: input.coverageAreas,
        version: 1,
        createdAt: this.clock.now(),
      };
      await tx.insert(Agent, agent);
      const profile = toAgentProfile(agent);
      await this.outbox.record(tx, agentChanged, { entity: agent, data: profile });
      this.live.announce(tx, 'account', { userId: agent.id });
      return profile;
    });
  }
}

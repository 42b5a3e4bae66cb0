import { Controller } from '@nestjs/common';
import {
  activateAgent,
  agentSwitched,
  deactivateAgent,
  found,
  Refusal,
  type Actor,
  type AgentProfile,
  type ById,
  type Deactivation,
} from '@sanaga/contracts';
import { Handles, Outbox } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { AgentProfiles } from './agent-profiles.js';
import { toAgentProfile } from './agent.entity.js';

@Controller()
export class SwitchAgent {
  constructor(
    private readonly database: Database,
    private readonly profiles: AgentProfiles,
    private readonly outbox: Outbox,
  ) {}

  @Handles(activateAgent)
  activate({ id }: ById, admin: Actor): Promise<AgentProfile> {
    if (id === admin.userId) throw new Refusal('self_review');
    return this.switchTo(id, true, null);
  }

  @Handles(deactivateAgent)
  deactivate({ id, reason }: ById & Deactivation): Promise<AgentProfile> {
    return this.switchTo(id, false, reason ?? null);
  }

  private switchTo(id: string, isActive: boolean, reason: string | null): Promise<AgentProfile> {
    return this.database.transaction(async (tx) => {
      const agent = found(await this.profiles.lock(tx, id));
      if (agent.isActive === isActive) return toAgentProfile(agent);
      await this.outbox.audit(tx, isActive ? 'agent.activated' : 'agent.deactivated', id);
      const data = { agentId: id, isActive };
      const personal = { of: id, fields: { reason } };
      await this.outbox.record(tx, agentSwitched, { entity: { id }, data, personal });
      return toAgentProfile(
        await this.profiles.change(tx, agent, { isActive, deactivationReason: reason }),
      );
    });
  }
}

import { Controller } from '@nestjs/common';
import {
  adjustBalance,
  invalid,
  listCreditors,
  listLedgerEntries,
  postAdjustment,
  readCreditors,
  readLedger,
  type AccountHolder,
  type Actor,
  type Adjustment,
  type BookedEntry,
  type Creditor,
  type CreditorQuery,
  type LedgerQuery,
  type NewAdjustment,
  type Page,
} from '@sanaga/contracts';
import { fullName } from '@sanaga/domain';
import { Bus, Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { AgentCopy } from '../copies/agent-copy.entity.js';
import { NAMELESS, PersonCopy } from '../copies/person-copy.entity.js';

/** `credits` knows people only by their ids. These calls add who they are. */
@Controller()
export class AccountHolders {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
  ) {}

  @Handles(listLedgerEntries)
  async listEntries(query: LedgerQuery): Promise<Page<BookedEntry>> {
    const { items, nextCursor } = await this.bus.call(readLedger, query);
    const holderOf = await this.findHolders(items.flatMap(({ agentId }) => agentId ?? []));
    return {
      items: items.map(({ agentId, ...entry }) => ({
        ...entry,
        agent: agentId ? holderOf(agentId) : null,
      })),
      nextCursor,
    };
  }

  @Handles(listCreditors)
  async listCreditors(query: CreditorQuery): Promise<Page<Creditor>> {
    const { items, nextCursor } = await this.bus.call(readCreditors, query);
    const holderOf = await this.findHolders(items.map(({ holderId }) => holderId));
    return {
      items: items.map(({ holderId, ...owed }) => ({ ...owed, holder: holderOf(holderId) })),
      nextCursor,
    };
  }

  @Handles(adjustBalance)
  async adjust(adjustment: NewAdjustment, admin: Actor): Promise<Adjustment> {
    const id = adjustment.agentId;
    if (id && !(await this.database.manager.existsBy(AgentCopy, { id }))) {
      throw invalid({ agentId: { code: 'invalid_choice' } });
    }
    return this.bus.call(postAdjustment, { ...adjustment, madeBy: admin.userId });
  }

  private async findHolders(ids: string[]): Promise<(id: string) => AccountHolder> {
    const people = await this.database.manager.findBy(PersonCopy, { id: In(ids) });
    const agents = await this.database.manager.findBy(AgentCopy, { id: In(ids) });
    return (id) => ({
      id,
      name: fullName(people.find((person) => person.id === id) ?? NAMELESS) || null,
      agentCode: agents.find((agent) => agent.id === id)?.agentCode ?? null,
    });
  }
}

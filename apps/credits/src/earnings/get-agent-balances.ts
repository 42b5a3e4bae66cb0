import { Controller } from '@nestjs/common';
import {
  getAgentBalances,
  type Actor,
  type AgentBalances,
  type FlooredAccountKind,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { Account } from '../ledger/account.entity.js';
import { readSettings } from '../settings/settings.entity.js';

@Controller()
export class GetAgentBalances {
  constructor(private readonly database: Database) {}

  @Handles(getAgentBalances)
  async get(_input: null, actor: Actor): Promise<AgentBalances> {
    const { manager } = this.database;
    const { minDepositCents, maxDepositCents } = await readSettings(manager);
    const accounts = await manager.findBy(Account, {
      kind: In(['credit', 'earnings']),
      ownerId: actor.userId,
    });
    const balanceOf = (kind: FlooredAccountKind) =>
      accounts.find((account) => account.kind === kind)?.balanceCents ?? 0;
    return {
      balanceCents: balanceOf('credit'),
      earningsCents: balanceOf('earnings'),
      minDepositCents,
      maxDepositCents,
    };
  }
}

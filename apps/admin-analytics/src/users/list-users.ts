import { Controller } from '@nestjs/common';
import {
  listAdminUsers,
  type AdminUser,
  type AdminUserQuery,
  type Page,
  type UserGroup,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database, readPage } from '@sanaga/service-kit';
import { In } from 'typeorm';
import { peopleMatching, whereEveryWord } from '../search/search.js';
import { Agent } from './agent.entity.js';
import { ClaimingPause } from './claiming-pause.entity.js';
import { User } from './user.entity.js';

const IN_GROUP: Record<UserGroup, string> = {
  unverified: 'NOT account.emailVerified',
  agents: 'EXISTS (SELECT FROM agents WHERE agents.id = account.id)',
  admins: 'account.isAdmin',
};
const IS_PLAIN_USER = `(NOT ${IN_GROUP.admins} AND NOT ${IN_GROUP.agents})`;

/** The roles, as the screens name them in each language. */
const HAS_ROLE = new Map([
  ['admin', IN_GROUP.admins],
  ['administrateur', IN_GROUP.admins],
  ['agent', IN_GROUP.agents],
  ['user', IS_PLAIN_USER],
  ['utilisateur', IS_PLAIN_USER],
]);

const toAdminUser = (
  user: User,
  agent: Agent | undefined,
  isClaimingPaused: boolean,
): AdminUser => ({
  id: user.id,
  name: user.name,
  email: user.email,
  agentCode: agent?.agentCode ?? null,
  role: user.isAdmin ? 'admin' : agent ? 'agent' : 'user',
  emailVerified: user.emailVerified,
  isActiveAgent: agent?.isActive ?? null,
  isClaimingPaused,
  createdAt: user.createdAt.toISOString(),
});

@Controller()
export class ListUsers {
  constructor(private readonly database: Database) {}

  @Handles(listAdminUsers)
  async list({ group, search, ...paging }: AdminUserQuery): Promise<Page<AdminUser>> {
    const { manager } = this.database;
    const query = manager.createQueryBuilder(User, 'account');
    if (group) query.where(IN_GROUP[group]);
    whereEveryWord(query, search, (pattern, word) => [
      `account.id = ANY(${peopleMatching(pattern)})`,
      HAS_ROLE.get(word) ?? 'false',
    ]);
    const { items, nextCursor } = await readPage(query, paging, (user) => user);
    const onPage = In(items.map(({ id }) => id));
    const agents = await manager.findBy(Agent, { id: onPage });
    const paused = await manager.findBy(ClaimingPause, { id: onPage, isPaused: true });
    const isPaused = (user: User) => paused.some(({ id }) => id === user.id);
    const agentOf = (user: User) => agents.find(({ id }) => id === user.id);
    return {
      items: items.map((user) => toAdminUser(user, agentOf(user), isPaused(user))),
      nextCursor,
    };
  }
}

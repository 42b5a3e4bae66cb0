import type { UserGroup } from '@sanaga/contracts';
import { IS_OPEN } from '../requests/request.entity.js';

export const IS_NOT_DELETED = 'account.email IS NOT NULL';

// These three are about a row of `agents`.
export const OPEN_REQUESTS = `(SELECT count(*) FROM requests WHERE agent_id = agents.id AND ${IS_OPEN})`;
export const CREDIT_CENTS = `coalesce((SELECT balance_cents FROM credit_balances WHERE agent_id = agents.id), 0)`;
export const IS_PAUSED = `EXISTS (SELECT FROM claiming_pauses WHERE id = agents.id AND is_paused)`;

/** Agents joined long ago, for the most part, so it is quicker to list them than to come to them. */
const isAgentWho = (condition: string): string =>
  `account.id = ANY(ARRAY(SELECT id FROM agents WHERE ${condition}))`;

const IS_ACTIVE_AGENT = 'account.id IN (SELECT id FROM agents WHERE is_active)';
const IS_LOW_ON_CREDIT = `id IN (
  SELECT id FROM agents LEFT JOIN credit_balances ON agent_id = id
  WHERE coalesce(balance_cents, 0) < :lowBalanceCents)`;
const IS_FULL = `id IN (
  SELECT id FROM agents
  JOIN (SELECT agent_id, count(*) FROM requests WHERE ${IS_OPEN} GROUP BY 1) open ON agent_id = id
  WHERE count >= max_active_requests)`;

export const IN_GROUP: Record<UserGroup, string> = {
  unverified: 'NOT account.emailVerified',
  admins: 'account.is_admin',
  suspended: 'account.isSuspended',
  agents: isAgentWho('true'),
  active_agents: isAgentWho('is_active'),
  low_balance: isAgentWho(`is_active AND ${IS_LOW_ON_CREDIT}`),
  paused: isAgentWho(IS_PAUSED),
  assignable: `NOT account.isSuspended AND ${isAgentWho(
    `is_active AND NOT ${IS_PAUSED} AND NOT ${IS_FULL}`,
  )}`,
};

const IS_PLAIN_USER = `(NOT ${IN_GROUP.admins} AND NOT ${IS_ACTIVE_AGENT})`;

/** The roles, as the screens name them in each language. */
export const HAS_ROLE = new Map([
  ['admin', IN_GROUP.admins],
  ['administrateur', IN_GROUP.admins],
  ['agent', IS_ACTIVE_AGENT],
  ['user', IS_PLAIN_USER],
  ['utilisateur', IS_PLAIN_USER],
]);

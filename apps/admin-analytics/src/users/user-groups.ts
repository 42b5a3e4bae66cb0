import type { UserGroup } from '@sanaga/contracts';
import { IS_OPEN } from '../requests/request.entity.js';

export const IS_NOT_DELETED = 'account.email IS NOT NULL';

// These three are about a row of `agents`.
export const OPEN_REQUESTS = `(SELECT count(*) FROM requests WHERE agent_id = agents.id AND ${IS_OPEN})`;
export const CREDIT_CENTS = `coalesce((SELECT balance_cents FROM credit_balances WHERE agent_id = agents.id), 0)`;
export const IS_PAUSED = `EXISTS (SELECT FROM claiming_pauses WHERE id = agents.id AND is_paused)`;

/** For what most agents are: each is looked at in the list's order, until a page is full. */
const isAgentWho = (condition: string): string =>
  `account.is_agent AND (SELECT ${condition} FROM agents WHERE id = account.id)`;

/** Few are, so they are listed first. */
const IS_AMONG_PAUSED = `account.id = ANY(ARRAY(SELECT id FROM agents WHERE ${IS_PAUSED}))`;

/** Few may be low, so those with enough are passed over without a look. */
const LACKS_CREDIT = `account.id NOT IN (
  SELECT agent_id FROM credit_balances WHERE balance_cents >= :lowBalanceCents)`;

export const IN_GROUP: Record<UserGroup, string> = {
  unverified: 'NOT account.emailVerified',
  admins: 'account.is_admin',
  suspended: 'account.isSuspended',
  agents: 'account.is_agent',
  active_agents: isAgentWho('is_active'),
  low_balance: `${LACKS_CREDIT} AND ${isAgentWho(`is_active AND ${CREDIT_CENTS} < :lowBalanceCents`)}`,
  paused: IS_AMONG_PAUSED,
  assignable: `NOT account.isSuspended AND ${isAgentWho(
    `is_active AND NOT ${IS_PAUSED} AND ${OPEN_REQUESTS} < max_active_requests`,
  )}`,
};

const IS_PLAIN_USER = `NOT ${IN_GROUP.admins} AND NOT (${IN_GROUP.active_agents})`;

/** The roles, as the screens name them in each language. */
export const HAS_ROLE = new Map([
  ['admin', { condition: IN_GROUP.admins }],
  ['administrateur', { condition: IN_GROUP.admins }],
  ['agent', { condition: IN_GROUP.active_agents }],
  ['user', { condition: IS_PLAIN_USER }],
  ['utilisateur', { condition: IS_PLAIN_USER }],
]);

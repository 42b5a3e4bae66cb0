import type { AgentBalances, ById } from '@sanaga/contracts';
import { toFrancs } from '@sanaga/domain';
import type { ApiClient } from './api-client.js';
import { sql } from './inspect.js';

export const creditFrancsOf = async (agent: ApiClient): Promise<number> =>
  toFrancs((await agent.get<AgentBalances>('/agent/credits')).balanceCents);

export const earnedFrancsOf = async (agent: ApiClient): Promise<number> =>
  toFrancs((await agent.get<AgentBalances>('/agent/credits')).earningsCents);

/** What a request, or a whole order, has moved into each kind of account. Zeros are left out. */
export async function francsMovedBy(
  subject: ById & { requests?: ById[] },
): Promise<Record<string, number>> {
  const rows = (await sql(
    'credits',
    `SELECT account_kind AS kind, sum(amount_cents) AS cents
     FROM ledger_entries JOIN ledger_transfers ON id = transfer_id
     WHERE request_id = ANY($1) GROUP BY account_kind HAVING sum(amount_cents) <> 0`,
    [(subject.requests ?? [subject]).map(({ id }) => id)],
  )) as { kind: string; cents: string }[];
  return Object.fromEntries(rows.map(({ kind, cents }) => [kind, toFrancs(Number(cents))]));
}

/** A request's pending refunds, in francs by reason. */
export async function francsOwedBack(request: ById): Promise<Record<string, number>> {
  const rows = (await sql(
    'credits',
    `SELECT reason, sum(amount_cents) AS cents FROM refunds
     WHERE request_id = $1 AND status = 'pending' GROUP BY reason`,
    [request.id],
  )) as { reason: string; cents: string }[];
  return Object.fromEntries(rows.map(({ reason, cents }) => [reason, toFrancs(Number(cents))]));
}

import { payoutIdOf } from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';
import { PayoutRecord } from './payout.entity.js';

/** Returns a function that gives, call by call, the ids of the agent's next payouts. */
export async function freePayoutIds(
  manager: EntityManager,
  agentId: string,
): Promise<() => string> {
  const payouts = await manager.find(PayoutRecord, { select: { id: true }, where: { agentId } });
  const used = new Set(payouts.map(({ id }) => id));
  let position = 0;
  return () => {
    while (used.has(payoutIdOf(agentId, position))) position++;
    return payoutIdOf(agentId, position++);
  };
}

import type { AgentBalances, Assignment, Page, Workload } from '@sanaga/contracts';
import { insistSoon, type Client } from './api.ts';

export interface Tally {
  deliveries: number;
  earningsCents: number;
}

export const tallyOf = (agent: Client): Tally => ({
  deliveries: agent.call<Workload>('GET /agent/workload').completed,
  earningsCents: agent.call<AgentBalances>('GET /agent/credits').earningsCents,
});

/** The books check excuses a late payout for five minutes, which is longer than many runs. */
export function checkEarnings(agent: Client, before: Tally): void {
  // Every order of a run is the same, and so pays the same.
  const [newest] = agent.call<Page<Assignment>>('GET /agent/assignments').items;
  insistSoon('each delivery paid its agent once', () => {
    const { deliveries, earningsCents } = tallyOf(agent);
    const dueCents = (deliveries - before.deliveries) * (newest?.payoutCents ?? 0);
    return earningsCents - before.earningsCents === dueCents;
  });
}

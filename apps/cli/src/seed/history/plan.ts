import type { HistorySize, HistoryTerms, PastContact } from '@sanaga/contracts';
import { DAY_MS } from '@sanaga/domain';

export interface Plan extends HistoryTerms {
  /** Existing accounts that take part: the first office is then theirs. */
  guests?: { customer: PastContact; agentIds: readonly [string, string] };
}

type Workload = Pick<HistorySize, 'requests' | 'days'>;

/** Small, so that the demo agents keep most of their capacity. */
const FIRST_OFFICE_STORIES = 48;
/** An office's stories travel in one message, which NATS caps at 1 MB. */
const MAX_OFFICE_STORIES = 400;
/** Keeps an office's two agents well within `AGENT_CAPACITY`. */
const OFFICE_STORIES_PER_DAY = 0.8;

export const AGENT_CAPACITY = 25;

/** Agents work in offices of two, so that one can take what the other hands back. */
export function officeCount({ requests, days }: Workload): number {
  const storiesEach = Math.min(MAX_OFFICE_STORIES, days * OFFICE_STORIES_PER_DAY);
  return 1 + Math.ceil((requests - FIRST_OFFICE_STORIES) / storiesEach);
}

export function storyCount(size: Workload, office: number): number {
  if (office === 0) return FIRST_OFFICE_STORIES;
  const storiesBefore = (each: number) =>
    Math.floor(((size.requests - FIRST_OFFICE_STORIES) * (each - 1)) / (officeCount(size) - 1));
  return storiesBefore(office + 1) - storiesBefore(office);
}

/** Those who applied to be an agent and are not at work. */
export const hopefulCount = (size: Workload): number => 6 + Math.floor(officeCount(size) / 5);

/** The agents and the hopefuls, with as many customers again. */
export const fewestUsers = (size: Workload): number =>
  2 * (2 * officeCount(size) + hopefulCount(size));

export const firstMadeUpOffice = ({ guests }: Plan): number => (guests ? 1 : 0);

export const customerCount = (plan: Plan): number =>
  plan.users - 2 * (officeCount(plan) - firstMadeUpOffice(plan)) - hopefulCount(plan);

export const startOf = ({ untilMs, days }: Plan): number => untilMs - days * DAY_MS;

/** The instant that lies this far, from 0 to 1, into the history. */
export const instantAt = (plan: Plan, fraction: number): number =>
  startOf(plan) + Math.floor(fraction * plan.days * DAY_MS);

import { AGENT_HOMES, CUSTOMER_HOMES } from '../stories/places.js';

export interface HistorySize {
  /** Names the history: the same seed and size give the same people and stories. */
  seed: string;
  users: number;
  requests: number;
  days: number;
}

type Workload = Pick<HistorySize, 'requests' | 'days'>;

/** About half are the stories that are shown. The demo agents keep most of their capacity. */
export const DEMO_OFFICE_REQUESTS = 110;
/** An office's rows are held in memory, and inserted at once. */
const MAX_OFFICE_REQUESTS = 600;
/** Keeps an office's agents within their capacity, which is counted in jobs. */
const OFFICE_REQUESTS_PER_DAY = 1.6;
/** An applicant, and one who is unverified, suspended, turned down and deactivated. */
const FEWEST_BYSTANDERS = 5;
const USERS_PER_BYSTANDER = 16;

/** Agents work in offices, so that one can take what another hands back. */
export const officeCount = ({ requests, days }: Workload): number =>
  Math.ceil(requests / Math.min(MAX_OFFICE_REQUESTS, days * OFFICE_REQUESTS_PER_DAY));

export const fewestUsers = (workload: Workload): number =>
  AGENT_HOMES.length * officeCount(workload) + CUSTOMER_HOMES.length + FEWEST_BYSTANDERS;

/** Those who neither order nor work. */
export const bystanderCount = (size: HistorySize): number =>
  FEWEST_BYSTANDERS + Math.floor((size.users - fewestUsers(size)) / USERS_PER_BYSTANDER);

/** Shares `total` out as evenly as whole numbers allow. */
export const shareOut = (total: number, parts: number): number[] =>
  Array.from({ length: parts }, (_, part) => Math.floor((total + part) / parts));

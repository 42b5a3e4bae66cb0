import type { Options, Scenario } from 'k6/options';

/** How many of each journey begin in a minute, at level 1. Each is an export of main.ts. */
const JOURNEYS_PER_MINUTE = { visitor: 60, customer: 15, sale: 15, agent: 15, admin: 6 };

/** Enough users for every journey to take this long before an arrival finds none free. */
const SLOWEST_JOURNEY_SECONDS = 20;

interface Profile {
  seconds: number;
  /** A steady level, or ramps: each reaches its level when that share of the run has passed. */
  level: number | [share: number, level: number][];
  /** The shares of the run between which calls may be slow. */
  surge?: [from: number, to: number];
  isTimed: boolean;
}

const PROFILES: Record<string, Profile> = {
  smoke: { seconds: 6, level: 2, isTimed: false },
  load: {
    seconds: 300,
    level: [
      [0.2, 2],
      [0.9, 2],
      [1, 0],
    ],
    isTimed: true,
  },
  spike: {
    seconds: 120,
    level: [
      [0.05, 1],
      [0.3, 1],
      [0.35, 4],
      [0.5, 4],
      [0.55, 1],
      [1, 1],
    ],
    surge: [0.3, 0.7],
    isTimed: true,
  },
  soak: { seconds: 1_800, level: 1.5, isTimed: true },
};

const CORRECT = {
  checks: ['rate==1'],
  http_req_failed: ['rate==0'],
  journeys_completed: ['rate==1'],
  sales_delivered: ['count>0'],
};

const TIMELY = {
  dropped_iterations: ['count==0'],
  'http_req_duration{phase:steady,method:GET}': ['p(95)<500'],
  'http_req_duration{phase:steady,method:POST}': ['p(95)<1000'],
  'time_to_escrow{phase:steady}': ['p(95)<3000'],
};

const SURVIVES_SURGE = { 'http_req_duration{phase:surge}': ['p(95)<3000'] };

function chosenProfile(name = 'smoke'): Profile {
  const chosen = PROFILES[name];
  if (!chosen) throw new Error(`PROFILE must be one of: ${Object.keys(PROFILES).join(', ')}`);
  return chosen;
}

function positive(name: string, standard: number): number {
  const value = Number(__ENV[name] ?? standard);
  if (value > 0) return value;
  throw new Error(`${name} must be a number above 0`);
}

const profile = chosenProfile(__ENV.PROFILE);
const runMs = positive('RUN_SECONDS', profile.seconds) * 1_000;
const scale = positive('SCALE', 1);

/** People arrive at a set rate however slowly they are served, as they do on a real site. */
function scenarioOf(exec: string, perMinute: number): Scenario {
  const { level } = profile;
  const perHourAt = (each: number): number => Math.ceil(perMinute * 60 * scale * each);
  const peak = typeof level === 'number' ? level : Math.max(...level.map(([, each]) => each));
  const preAllocatedVUs = Math.ceil((perHourAt(peak) / 3_600) * SLOWEST_JOURNEY_SECONDS);
  const common = { exec, timeUnit: '1h', preAllocatedVUs, gracefulStop: '2m' };
  if (typeof level === 'number') {
    const duration = `${Math.round(runMs)}ms`;
    return { ...common, executor: 'constant-arrival-rate', rate: perHourAt(level), duration };
  }
  const stages = level.map(([share, each], index) => ({
    target: perHourAt(each),
    duration: `${Math.round((share - (level[index - 1]?.[0] ?? 0)) * runMs)}ms`,
  }));
  return { ...common, executor: 'ramping-arrival-rate', stages };
}

export function phaseAt(share: number): 'steady' | 'surge' {
  const { surge } = profile;
  return surge && share >= surge[0] && share < surge[1] ? 'surge' : 'steady';
}

export const options: Options = {
  scenarios: Object.fromEntries(
    Object.entries(JOURNEYS_PER_MINUTE).map(([name, rate]) => [name, scenarioOf(name, rate)]),
  ),
  thresholds: { ...CORRECT, ...(profile.isTimed && TIMELY), ...(profile.surge && SURVIVES_SURGE) },
  summaryTrendStats: ['med', 'p(95)', 'p(99)', 'max'],
  maxRedirects: 0,
  setupTimeout: '10m',
  teardownTimeout: '10m',
};

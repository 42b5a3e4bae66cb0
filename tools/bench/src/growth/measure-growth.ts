import assert from 'node:assert/strict';
import type { DataSet } from '../data/data-set.js';
import { busiest, demoAdmin } from '../data/people.js';
import { timeMs } from '../load/drive.js';
import { figure, heading, inMs, toHundredths } from '../report.js';
import { median, percentile } from '../statistics.js';
import { MEASURED_CALLS } from './measured-calls.js';

const SAMPLES = 20;
/** At first a slow call gets fewer samples, of which the slowest then counts. */
const FIRST_ROUND_MS = 1_000;
const MAX_CLOSER_LOOKS = 20;
const SHORTEST_COUNTED_MS = 20;

type MeasuredCall = (typeof MEASURED_CALLS)[number];
type Caller = (call: MeasuredCall) => Promise<void>;
type Callers = Record<'small' | 'large', Caller>;

interface Timing {
  call: MeasuredCall;
  smallMs: number;
  largeMs: number;
  isConfirmed?: boolean;
}

const ratioOf = ({ smallMs, largeMs }: Timing): number =>
  Math.max(largeMs, SHORTEST_COUNTED_MS) / Math.max(smallMs, SHORTEST_COUNTED_MS);

const worstOf = (timings: Timing[], measure: (timing: Timing) => number): Timing =>
  timings.reduce((worst, timing) => (measure(timing) > measure(worst) ? timing : worst));

async function callerOn(dataSet: DataSet): Promise<Caller> {
  const [customer] = await busiest(dataSet, 'customer', 1);
  const [agent] = await busiest(dataSet, 'agent', 1);
  assert(customer && agent);
  const users = { customer, agent, admin: await demoAdmin(dataSet) };
  await dataSet.backlog.idle();
  return ({ role, path }) => dataSet.gateway.skim(users[role], path);
}

/** One call at a time, on each data set in turn. */
async function timeRound(
  { small, large }: Callers,
  call: MeasuredCall,
  maxMs = Infinity,
): Promise<Timing> {
  const [smallMs, largeMs]: [number[], number[]] = [[], []];
  const endsAtMs = performance.now() + maxMs;
  while (largeMs.length < SAMPLES && performance.now() < endsAtMs) {
    smallMs.push(await timeMs(() => small(call)));
    largeMs.push(await timeMs(() => large(call)));
  }
  return { call, smallMs: percentile(smallMs, 95), largeMs: percentile(largeMs, 95) };
}

async function confirm(callers: Callers, timing: Timing, rounds: number): Promise<void> {
  const results = [];
  for (let round = 0; round < rounds; round++) results.push(await timeRound(callers, timing.call));
  timing.smallMs = median(results.map(({ smallMs }) => smallMs));
  timing.largeMs = median(results.map(({ largeMs }) => largeMs));
  timing.isConfirmed = true;
}

/** Every call gets one round. Whichever is then the worst gets them all, until it stays the worst. */
export async function measureGrowth(small: DataSet, large: DataSet, rounds: number) {
  heading('p95 of each call when alone: on the small data set, on the large one, and their ratio');
  const callers = { small: await callerOn(small), large: await callerOn(large) };
  for (const call of MEASURED_CALLS) await Promise.all([callers.small(call), callers.large(call)]);
  const timings: Timing[] = [];
  for (const call of MEASURED_CALLS) {
    timings.push(await timeRound(callers, call, FIRST_ROUND_MS));
  }

  const steepest = () => worstOf(timings, ratioOf);
  const slowest = () => worstOf(timings, ({ largeMs }) => largeMs);
  for (let look = 0; look < MAX_CLOSER_LOOKS; look++) {
    const doubtful = [slowest(), steepest()].find(({ isConfirmed }) => !isConfirmed);
    if (!doubtful) break;
    await confirm(callers, doubtful, rounds);
  }

  for (const timing of timings) {
    const cells = [inMs(timing.smallMs), inMs(timing.largeMs), ratioOf(timing).toFixed(2)];
    console.log(`${cells.map((cell) => cell.padStart(9)).join('')}  ${timing.call.name}`);
  }
  const [ratio, { call, largeMs }] = [ratioOf(steepest()), slowest()];
  figure('Worst ratio', `${ratio.toFixed(2)}, ${steepest().call.name}`, [
    'at most 1.5',
    ratio <= 1.5,
  ]);
  figure('Slowest', `${inMs(largeMs)}, ${call.name}`, ['under 200', largeMs < 200]);
  return toHundredths(ratio);
}

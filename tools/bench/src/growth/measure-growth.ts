import assert from 'node:assert/strict';
import type { DataSet } from '../data/data-set.js';
import { busiest, demoAdmin } from '../data/people.js';
import { timeMs } from '../load/drive.js';
import { figure, heading, inMs, toHundredths } from '../report.js';
import { percentile } from '../statistics.js';
import { MEASURED_CALLS } from './measured-calls.js';

const SAMPLES = 20;
const TARGET_MS = 300;

/** Times each list, search and overview alone. Returns the p95 of the slowest. */
export async function measureGrowth(dataSet: DataSet): Promise<number> {
  heading('p95 of each call when alone');
  const [customer] = await busiest(dataSet, 'customer', 1);
  const [agent] = await busiest(dataSet, 'agent', 1);
  assert(customer && agent);
  const users = { customer, agent, admin: await demoAdmin(dataSet) };
  await dataSet.backlog.idle();

  let slowest = { name: '', p95Ms: 0 };
  for (const { name, role, path } of MEASURED_CALLS) {
    const call = () => dataSet.gateway.skim(users[role], path);
    // The first call warms the caches, and does not count.
    await call();
    const durationsMs: number[] = [];
    while (durationsMs.length < SAMPLES) durationsMs.push(await timeMs(call));
    const p95Ms = percentile(durationsMs, 95);
    console.log(`${inMs(p95Ms).padStart(9)}  ${name}`);
    if (p95Ms > slowest.p95Ms) slowest = { name, p95Ms };
  }

  const { name, p95Ms } = slowest;
  figure('Slowest', `${inMs(p95Ms)}, ${name}`, [`at most ${TARGET_MS}`, p95Ms <= TARGET_MS]);
  return toHundredths(p95Ms);
}

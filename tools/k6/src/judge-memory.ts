import type { MemorySamples } from './watch-memory.js';

const LIMIT_MB = 250;
const MAX_GROWTH = 1.1;

interface Verdict {
  /** A row for each service, to print. */
  table: Record<string, Record<string, number | boolean>>;
  problems: string[];
}

/** A median, because a heap rises and falls with each collection. */
function usualIn(samples: number[], quarter: number): number {
  const [from, to] = [((quarter - 1) * samples.length) / 4, (quarter * samples.length) / 4];
  const sorted = samples.slice(Math.floor(from), Math.ceil(to)).sort((a, b) => a - b);
  return Math.round(sorted[Math.floor(sorted.length / 2)] ?? 0);
}

/** The first quarter of a soak is left out: pools, caches and the heap fill in it. */
export function judgeMemory(samplesOf: MemorySamples, { mustStayFlat = false } = {}): Verdict {
  const { table, problems }: Verdict = { table: {}, problems: [] };
  for (const [service, samples] of samplesOf) {
    if (samples.length === 0) problems.push(`${service} never told its memory.`);
    const peak = Math.floor(samples.reduce((most, each) => Math.max(most, each), 0));
    if (peak >= LIMIT_MB) problems.push(`${service} took ${peak} MB; the limit is ${LIMIT_MB}.`);

    const [early, late] = [usualIn(samples, 2), usualIn(samples, 4)];
    const flat = late <= early * MAX_GROWTH;
    if (mustStayFlat && !flat) problems.push(`${service} grew from ${early} to ${late} MB.`);
    table[service] = {
      'peak MB': peak,
      ...(mustStayFlat && { 'second quarter': early, 'last quarter': late, flat }),
    };
  }
  return { table, problems };
}

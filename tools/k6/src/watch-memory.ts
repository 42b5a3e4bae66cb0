import { setTimeout as delay } from 'node:timers/promises';
import { BYTES_PER_MB } from '@sanaga/domain';

const SAMPLE_EVERY_MS = 2_000;
const SAMPLE_TIMEOUT_MS = 10_000;

/** Resident memory in MB, oldest first, by service. */
export type MemorySamples = Map<string, number[]>;

/** Gives nothing if the process does not answer. */
async function residentMb(metricsUrl: string): Promise<number[]> {
  const metrics = await fetch(metricsUrl, { signal: AbortSignal.timeout(SAMPLE_TIMEOUT_MS) })
    .then((response) => response.text())
    .catch(() => '');
  const [, bytes] = /^process_resident_memory_bytes\S* (\d+)$/m.exec(metrics) ?? [];
  return bytes ? [Number(bytes) / BYTES_PER_MB] : [];
}

/** Samples each service for as long as `work` lasts. */
export async function watchMemory(
  metricsUrls: Record<string, string>,
  work: Promise<unknown>,
): Promise<MemorySamples> {
  const ended = Promise.allSettled([work]).then(() => true);
  async function watch([service, url]: [string, string]): Promise<[string, number[]]> {
    const samples: number[] = [];
    do samples.push(...(await residentMb(url)));
    while (!(await Promise.race([ended, delay(SAMPLE_EVERY_MS, false)])));
    return [service, samples];
  }
  return new Map(await Promise.all(Object.entries(metricsUrls).map(watch)));
}

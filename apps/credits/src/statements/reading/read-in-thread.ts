import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { invalid, Refusal, type StatementLayout } from '@sanaga/contracts';
import type { FieldIssue } from '@sanaga/domain';
import pLimit from 'p-limit';
import type { Reading } from './read-statement.js';
import { TOO_MANY_ROWS } from './read-table.js';

const TIMEOUT_MS = 25_000;
/** A small workbook can describe a sheet of billions of cells. */
const MAX_HEAP_MB = 256;
const MAX_WAITING = 10;

const oneAtATime = pLimit(1);

export interface ReadingJob {
  bytes: Uint8Array;
  layout: StatementLayout;
}

async function run(workerData: ReadingJob): Promise<Reading | FieldIssue> {
  const worker = new Worker(new URL('./statement.worker.js', import.meta.url), {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const [reading] = (await once(worker, 'message', { signal })) as [Reading | FieldIssue];
    return reading;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') return TOO_MANY_ROWS;
    throw error;
  } finally {
    await worker.terminate();
  }
}

/** A long statement takes seconds to read, and payments must not wait for it. */
export async function readInThread(bytes: Uint8Array, layout: StatementLayout): Promise<Reading> {
  if (oneAtATime.pendingCount >= MAX_WAITING) throw new Refusal('service_unavailable');
  const reading = await oneAtATime(run, { bytes, layout });
  if ('code' in reading) throw invalid({ file: reading });
  return reading;
}

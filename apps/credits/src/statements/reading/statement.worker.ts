import { parentPort, workerData } from 'node:worker_threads';
import type { ReadingJob } from './read-in-thread.js';
import { readStatement } from './read-statement.js';

const { bytes, layout } = workerData as ReadingJob;
parentPort?.postMessage(await readStatement(bytes, layout));

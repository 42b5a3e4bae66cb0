import { constants } from 'node:os';
import { explain, StackError } from './stack-error.js';

type Cleanup = (exitCode: number) => unknown;

const PARENT_CHECK_INTERVAL_MS = 500;
const cleanups: Cleanup[] = [];
let shuttingDown = false;

/** Cleanups run one after another, the last registered first. */
export function onShutdown(cleanup: Cleanup): void {
  cleanups.push(cleanup);
}

export function refuseDuringShutdown(): void {
  if (shuttingDown) throw new StackError('The stack is stopping.');
}

export async function shutDown(exitCode: number, message?: string): Promise<void> {
  if (shuttingDown) return;
  shuttingDown = true;
  if (message) console.error(`\n${message}`);
  for (const cleanup of cleanups.toReversed()) {
    try {
      await cleanup(exitCode);
    } catch (error) {
      console.error(explain(error));
    }
  }
  process.exit(exitCode);
}

export const fail = (error: unknown): Promise<void> => shutDown(1, explain(error));

export function shutDownWhenInterrupted(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => void shutDown(128 + constants.signals[signal], 'Stopping…'));
  }
  process.on('uncaughtException', (error) => void fail(error));
  // Writing to a closed terminal or pipe must not cut the cleanup short.
  for (const output of [process.stdout, process.stderr]) output.on('error', () => void shutDown(1));

  // npm passes on only SIGINT and SIGTERM: any other signal ends it and leaves this process alone.
  if (!process.env.npm_lifecycle_event) return;
  const npmPid = process.ppid;
  setInterval(() => {
    if (process.ppid !== npmPid) void shutDown(1);
  }, PARENT_CHECK_INTERVAL_MS);
}

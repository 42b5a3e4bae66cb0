import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { refuseDuringShutdown } from '../shutdown.js';
import { StackError } from '../stack-error.js';
import { identityOf } from './process-table.js';

export interface Launched {
  child: ChildProcess;
  identity: string;
  /** As a shell reports it: 128 plus the signal's number when a signal ended the process. */
  exitCode: Promise<number>;
}

/** Starts a process out of reach of Ctrl-C, so that the stack can stop things in order. */
export function launch(command: string, args: string[], options: SpawnOptions): Launched {
  refuseDuringShutdown();
  const child = spawn(command, args, { ...options, detached: true });
  const exitCode = once(child, 'close').then(
    () => child.exitCode ?? 128 + constants.signals[child.signalCode ?? 'SIGKILL'],
    (error: unknown) => {
      throw new StackError(`Could not run ${command}: ${(error as Error).message}`);
    },
  );
  return { child, exitCode, identity: identityOf(child.pid ?? 0) ?? '' };
}

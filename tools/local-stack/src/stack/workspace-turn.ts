import { Lock } from '../processes/lock.js';
import { StackError } from '../stack-error.js';
import { waitUntil } from '../wait-until.js';
import { inCache } from '../workspace.js';

const MAX_WAIT_MS = 15 * 60_000;

/** Copies that share a clone start in turn, since a build replaces files that the other loads. */
export async function withWorkspace<Result>(work: () => Promise<Result>): Promise<Result> {
  const lock = new Lock(inCache('tmp/starting.lock'));
  if (!lock.tryToTake()) {
    console.log(`Waiting for another copy (process ${lock.holderPid}) to finish starting…`);
    if (!(await waitUntil(() => lock.tryToTake(), MAX_WAIT_MS))) {
      throw new StackError('The other copy is still starting. Stop it and try again.');
    }
  }
  try {
    return await work();
  } finally {
    lock.release();
  }
}

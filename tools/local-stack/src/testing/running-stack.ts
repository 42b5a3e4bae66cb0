import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Lock } from '../processes/lock.js';
import { step } from '../progress.js';
import { onShutdown } from '../shutdown.js';
import { StackError } from '../stack-error.js';
import { inWorkspace } from '../workspace.js';
import type { TestStackDescription } from './control-protocol.js';
import { startTestStack } from './test-stack.js';

const LOCK = inWorkspace('tmp/test-stack.lock');
const DESCRIPTION = inWorkspace('tmp/test-stack.json');

/** Starts a throwaway stack that later test runs in this clone use, until it is interrupted. */
export async function leaveStackRunning(): Promise<void> {
  const lock = new Lock(LOCK);
  if (!lock.tryToTake()) {
    throw new StackError(`A test stack is already running (process ${lock.holderPid}).`);
  }
  rmSync(DESCRIPTION, { force: true });
  const stack = await startTestStack([], (_server, report) => console.error(`\n${report}\n`));
  writeFileSync(DESCRIPTION, JSON.stringify(stack), { mode: 0o600 });
  onShutdown(() => rmSync(DESCRIPTION));
  console.log(`\nThe test stack is ready at ${stack.gatewayUrl}, with logs in ${stack.logsFolder}`);
  console.log('`npm test -- jest <file>` now uses it. Ctrl-C stops it and deletes its data.');
}

/** The stack that `leaveStackRunning` started, if any, running the code that was last compiled. */
export async function reuseRunningStack(): Promise<TestStackDescription | undefined> {
  if (!new Lock(LOCK).isHeld || !existsSync(DESCRIPTION)) return undefined;
  const stack = JSON.parse(readFileSync(DESCRIPTION, 'utf8')) as TestStackDescription;
  await step('Updating the running test stack', async () => {
    const response = await fetch(`${stack.controlUrl}/restart-changed`, { method: 'POST' });
    if (!response.ok) throw new StackError(await response.text());
  });
  return stack;
}

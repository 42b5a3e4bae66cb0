import { build } from '../build.js';
import { runInTerminal } from '../processes/run-command.js';
import { shutDown } from '../shutdown.js';
import { withWorkspace } from '../stack/workspace-turn.js';
import { inWorkspace } from '../workspace.js';

/** The product is built later, and only if the run needs a stack of its own. */
export async function load(args: string[]): Promise<void> {
  await withWorkspace(() => build(['load-tests']));
  const main = inWorkspace('tools/k6/dist/main.js');
  await shutDown(await runInTerminal(process.execPath, [main, ...args]));
}

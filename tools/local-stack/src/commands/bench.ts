import { build, SERVER_PROJECTS } from '../build.js';
import { runInTerminal } from '../processes/run-command.js';
import { shutDown } from '../shutdown.js';
import { withWorkspace } from '../stack/workspace-turn.js';
import { inWorkspace } from '../workspace.js';

export async function bench(args: string[]): Promise<void> {
  await withWorkspace(() => build([...SERVER_PROJECTS, 'bench']));
  const main = inWorkspace('tools/bench/dist/main.js');
  await shutDown(await runInTerminal(process.execPath, [main, ...args]));
}

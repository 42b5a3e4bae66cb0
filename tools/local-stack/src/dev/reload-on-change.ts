import { createInterface } from 'node:readline';
import { launchCommand } from '../processes/run-command.js';
import { explain } from '../stack-error.js';
import { trackChangedServices } from '../stack/changed-services.js';
import type { Stack } from '../stack/stack.js';
import { packageCommand } from '../workspace.js';

const COMPILED_CLEANLY = 'Found 0 errors';

/** After each clean compilation, migrates and restarts the services whose code has changed. */
export function reloadOnChange(stack: Stack): void {
  const restartChanged = trackChangedServices(stack);
  const projects = [...stack.services.keys()].map((name) => `apps/${name}`);
  const args = ['--build', '--watch', '--preserveWatchOutput', ...projects];
  const { child, identity } = launchCommand(packageCommand('tsc'), args, {});
  stack.settings.folder.recordProcess('tsc', identity, 'SIGINT');
  if (!child.stdout) return;

  let reloading: Promise<unknown> = Promise.resolve();
  createInterface(child.stdout).on('line', (line) => {
    if (line) console.log(line);
    if (!line.includes(COMPILED_CLEANLY)) return;
    reloading = reloading
      .then(restartChanged)
      .catch((error: unknown) => console.error(explain(error)));
  });
}

import { build, SERVER_PROJECTS, WEB_PROJECTS } from '../build.js';
import { runInTerminal } from '../processes/run-command.js';
import { shutDown } from '../shutdown.js';
import { withWorkspace } from '../stack/workspace-turn.js';
import { inWorkspace } from '../workspace.js';

/** A command that builds `projects`, then hands its arguments to the program in `tools/<folder>`. */
const tool = (folder: string, projects: string[]) => async (args: string[]) => {
  await withWorkspace(() => build(projects));
  const main = inWorkspace('tools', folder, 'dist/main.js');
  await shutDown(await runInTerminal(process.execPath, [main, ...args]));
};

export const bench = tool('bench', [...SERVER_PROJECTS, 'bench']);

export const chaos = tool('chaos', [...SERVER_PROJECTS, ...WEB_PROJECTS, 'chaos']);

/** The product is built later, and only if the run needs a stack of its own. */
export const load = tool('k6', ['load-tests']);

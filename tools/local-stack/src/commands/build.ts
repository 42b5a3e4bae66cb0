import { build, SERVER_PROJECTS, WEB_PROJECTS } from '../build.js';
import { shutDown } from '../shutdown.js';
import { withWorkspace } from '../stack/workspace-turn.js';

/** Builds all that `sanaga start` runs. */
export async function buildProduct(): Promise<void> {
  await withWorkspace(() => build([...SERVER_PROJECTS, ...WEB_PROJECTS]));
  await shutDown(0);
}

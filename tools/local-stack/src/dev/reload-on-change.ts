import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { launchCommand } from '../processes/run-command.js';
import { step } from '../progress.js';
import { explain } from '../stack-error.js';
import { migrate, type ServiceProcess } from '../stack/service-process.js';
import type { Stack } from '../stack/stack.js';
import { inWorkspace, packageCommand } from '../workspace.js';

const COMPILED_CLEANLY = 'Found 0 errors';

/** After each clean compilation, migrates and restarts the services whose code has changed. */
export function reloadOnChange({ services, settings }: Stack): void {
  const loaded = new Map([...services.keys()].map((name) => [name, fingerprintOf(name)]));

  async function reloadIfChanged(each: ServiceProcess): Promise<void> {
    try {
      const fingerprint = fingerprintOf(each.service);
      if (fingerprint === loaded.get(each.service)) return;
      loaded.set(each.service, fingerprint);
      await step(`Restarting ${each.service}`, async () => {
        await each.server.stop();
        await migrate(each);
        await each.server.start();
      });
    } catch (error) {
      console.error(explain(error));
    }
  }

  const projects = [...services.keys()].map((name) => `apps/${name}`);
  const args = ['--build', '--watch', '--preserveWatchOutput', ...projects];
  const { child, identity } = launchCommand(packageCommand('tsc'), args, {});
  settings.folder.recordProcess('tsc', identity, 'SIGINT');
  if (!child.stdout) return;

  let reloading: Promise<unknown> = Promise.resolve();
  createInterface(child.stdout).on('line', (line) => {
    if (line) console.log(line);
    if (!line.includes(COMPILED_CLEANLY)) return;
    reloading = reloading.then(() => Promise.all([...services.values()].map(reloadIfChanged)));
  });
}

/** Covers the compiled code of the service and of every library. */
function fingerprintOf(service: string): string {
  const libraries = readdirSync(inWorkspace('libs')).map((name) => `libs/${name}`);
  const folders = [`apps/${service}`, ...libraries].map((each) => inWorkspace(each, 'dist'));
  const hash = createHash('sha256');
  for (const folder of folders.filter((each) => existsSync(each))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((each) => each.endsWith('.js')).sort()) {
      hash.update(readFileSync(join(folder, file)));
    }
  }
  return hash.digest('hex');
}

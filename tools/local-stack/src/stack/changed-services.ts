import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { step } from '../progress.js';
import { inWorkspace } from '../workspace.js';
import { migrate, type ServiceProcess } from './service-process.js';
import type { Stack } from './stack.js';

/**
 * Notes the code that each service runs now. The function that it returns migrates and restarts
 * the services whose compiled code has changed since, and starts any that is not running.
 */
export function trackChangedServices({ services }: Stack): () => Promise<unknown> {
  const loaded = new Map([...services.values()].map((each) => [each, fingerprintOf(each.service)]));

  async function bringUpToDate(each: ServiceProcess): Promise<void> {
    const fingerprint = fingerprintOf(each.service);
    if (fingerprint === loaded.get(each)) return each.server.start();
    await step(`Restarting ${each.service}`, async () => {
      await each.server.stop();
      await migrate(each);
      await each.server.start();
    });
    loaded.set(each, fingerprint);
  }

  return () => Promise.all([...loaded.keys()].map(bringUpToDate));
}

/** Covers the compiled code of the service and of every library that a service can import. */
function fingerprintOf(service: string): string {
  const libraries = readdirSync(inWorkspace('libs')).filter((name) => name !== 'testing');
  const projects = [`apps/${service}`, ...libraries.map((name) => `libs/${name}`)];
  const folders = projects.map((each) => inWorkspace(each, 'dist'));
  const hash = createHash('sha256');
  for (const folder of folders.filter((each) => existsSync(each))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    for (const file of files.filter((each) => each.endsWith('.js')).sort()) {
      hash.update(readFileSync(join(folder, file)));
    }
  }
  return hash.digest('hex');
}

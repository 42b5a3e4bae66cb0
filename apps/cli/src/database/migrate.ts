import { fileURLToPath } from 'node:url';
import { databaseSettingOf } from '@sanaga/contracts/services';
import pLimit from 'p-limit';
import { runProgram } from '../run-program.js';
import { ADMIN_SETTING, databaseUrl } from './connections.js';
import { provision } from './provision.js';

/** Each is a whole service in memory. */
const MAX_RUNNING = 2;

const mainOf = (service: string): string =>
  fileURLToPath(new URL(`../../../${service}/dist/main.js`, import.meta.url));

/** Each service runs its own migrations, as its own role. */
export async function migrate(services: readonly string[]): Promise<void> {
  const plans = services.map((service) => ({
    service,
    url: databaseUrl(databaseSettingOf(service)),
  }));
  if (process.env[ADMIN_SETTING]) await provision(services);
  await pLimit(MAX_RUNNING).map(plans, async ({ service, url }) => {
    await runProgram(`Migrating ${service}`, process.execPath, [mainOf(service), 'migrate'], {
      DATABASE_URL: url.href,
    });
    console.log(`The schema of ${service} is up to date.`);
  });
}

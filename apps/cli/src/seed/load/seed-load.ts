import { access, constants, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { installDepositNumbers, installStarterCatalogue } from '@sanaga/contracts';
import type { Bus } from '@sanaga/messaging';
import { isProduction, SetupError } from '@sanaga/service-kit';
import { EXIT, Failure } from '../../failure.js';
import { DEMO_DEPOSIT_NUMBERS } from '../demo-data.js';
import { makeAccounts, type Headcount } from './make-accounts.js';

/** For the console of a deployment, whose file system is read-only. */
const STANDARD_OUTPUT = '-';
const OWNER_ONLY = 0o600;

async function requireWritable(file: string): Promise<void> {
  await access(dirname(file), constants.W_OK).catch(() => {
    throw new Failure(`${file} cannot be written. With --out - it is printed.`, EXIT.usage);
  });
}

/** It holds an admin's password, and an older file would keep its own mode. */
async function writePrivately(file: string, text: string): Promise<void> {
  const handle = await open(file, 'w', OWNER_ONLY);
  try {
    if ((await handle.stat()).isFile()) await handle.chmod(OWNER_ONLY);
    await handle.writeFile(text);
  } finally {
    await handle.close();
  }
}

export async function seedLoad(bus: Bus, headcount: Headcount, out: string): Promise<void> {
  if (isProduction()) throw new SetupError('Load-test accounts are refused in production mode');
  if (out !== STANDARD_OUTPUT) await requireWritable(out);
  await bus.call(installStarterCatalogue, null);
  await bus.call(installDepositNumbers, { numbers: DEMO_DEPOSIT_NUMBERS });
  const json = JSON.stringify(await makeAccounts(bus, headcount), null, 2);

  if (out === STANDARD_OUTPUT) {
    console.log(json);
    return;
  }
  await writePrivately(out, `${json}\n`);
  console.log(`${headcount.customers} customers, ${headcount.agents} agents and an admin: ${out}`);
}

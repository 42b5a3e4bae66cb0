import { cpSync, rmSync } from 'node:fs';
import type { CrashHandler } from '../processes/server-process.js';
import { onShutdown } from '../shutdown.js';
import { DataFolder } from '../stack/data-folder.js';
import { operatorEnvironment } from '../stack/operator-environment.js';
import { Settings, SUPERUSER } from '../stack/settings.js';
import { type Stack, startStack } from '../stack/stack.js';
import { inWorkspace } from '../workspace.js';
import type { TestStackDescription } from './control-protocol.js';
import { serveControl } from './control-server.js';
import { chooseProgramSource } from './program-source.js';

const KEPT_LOGS = inWorkspace('tmp/test-logs');

/** Starts a throwaway stack on free ports. */
export async function startTestStack(
  projects: readonly string[],
  onCrash: CrashHandler,
): Promise<TestStackDescription> {
  const folder = DataFolder.temporary();
  const logsFolder = folder.subfolder('logs');
  onShutdown((exitCode) => {
    if (exitCode !== 0) keepLogs(logsFolder);
  });
  const settings = await Settings.onFreePorts(folder);
  const programSource = await chooseProgramSource();
  const toBuild = process.env.SANAGA_TEST_BUILD === 'skip' ? [] : projects;
  const stack = await startStack({ settings, projects: toBuild, programSource, onCrash });
  return describeStack(stack, onCrash);
}

export async function describeStack(
  stack: Stack,
  onCrash: CrashHandler,
): Promise<TestStackDescription> {
  const { settings } = stack;
  return {
    controlUrl: await serveControl(stack, onCrash),
    gatewayUrl: settings.publicUrl,
    mailUrl: settings.mailUrl,
    sandboxUrl: settings.sandboxUrl,
    natsUrl: settings.natsUrl,
    superuserUrl: settings.databaseUrl(SUPERUSER),
    logsFolder: settings.folder.subfolder('logs'),
    operatorEnvironment: operatorEnvironment(settings, stack.programs),
    environments: Object.fromEntries(
      [...stack.services].map(([name, { environment }]) => [name, environment]),
    ),
  };
}

function keepLogs(logsFolder: string): void {
  rmSync(KEPT_LOGS, { recursive: true, force: true });
  cpSync(logsFolder, KEPT_LOGS, { recursive: true });
  console.error(`The stack's logs are in ${KEPT_LOGS}`);
}

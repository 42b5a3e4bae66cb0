import { type CrashHandler, ServerProcess } from '../processes/server-process.js';
import { answersOk } from '../processes/server.js';
import { inWorkspace } from '../workspace.js';
import { inheritedEnvironment, providerEnvironment } from './service-environment.js';
import type { Settings } from './settings.js';

export const SANDBOX = 'provider-sandbox';

export function planSandbox(settings: Settings, onCrash: CrashHandler): ServerProcess {
  const { sandboxUrl } = settings;
  const env = {
    ...inheritedEnvironment(),
    ...providerEnvironment(settings),
    SANDBOX_URL: sandboxUrl,
    PUBLIC_URL: settings.publicUrl,
  };
  const plan = {
    name: SANDBOX,
    command: process.execPath,
    args: [inWorkspace('tools', SANDBOX, 'dist/main.js')],
    options: { env },
    isReady: () => answersOk(`${sandboxUrl}/health`),
  };
  return new ServerProcess(plan, settings.folder, onCrash);
}

import { SERVER_PROJECTS } from '../build.js';
import { reloadOnChange } from '../dev/reload-on-change.js';
import { ServerProcess } from '../processes/server-process.js';
import { answersOk } from '../processes/server.js';
import { nativePrograms } from '../programs/native-programs.js';
import { step } from '../progress.js';
import { onShutdown } from '../shutdown.js';
import { announce } from '../stack/announce.js';
import { freePort, httpUrl, LOOPBACK } from '../stack/ports.js';
import { Settings } from '../stack/settings.js';
import { startStack } from '../stack/stack.js';
import { readUserChoices } from '../stack/user-choices.js';
import { inWorkspace, packageCommand } from '../workspace.js';

/** Like `start`, but Vite answers on PORT and passes /api on to the gateway. */
export async function dev(): Promise<void> {
  const choices = await readUserChoices();
  const settings = await Settings.from({ ...choices, gatewayPort: await freePort() });
  const stack = await startStack({
    settings,
    projects: SERVER_PROJECTS,
    programSource: nativePrograms,
    onCrash: reportCrash,
  });
  await step('Starting Vite', () => startVite(settings));
  reloadOnChange(stack);
  announce(settings);
}

function reportCrash(_server: unknown, report: string): void {
  console.error(`\n${report}`);
}

function startVite({ choices, folder, publicUrl }: Settings): Promise<void> {
  const env = { ...process.env, GATEWAY_URL: httpUrl(choices.gatewayPort) };
  const plan = {
    name: 'vite',
    command: packageCommand('vite'),
    args: [`--host=${LOOPBACK}`, `--port=${choices.publicPort}`, '--strictPort'],
    options: { cwd: inWorkspace('apps/web'), env },
    isReady: () => answersOk(`${publicUrl}/@vite/client`),
  };
  const vite = new ServerProcess(plan, folder, reportCrash);
  onShutdown(() => vite.stop());
  return vite.start();
}

import { existsSync } from 'node:fs';
import { SERVER_PROJECTS, WEB_PROJECTS } from '../build.js';
import { runInTerminal } from '../processes/run-command.js';
import { obtainChromium } from '../programs/chromium.js';
import { shutDown } from '../shutdown.js';
import { StackError } from '../stack-error.js';
import { startTestStack } from '../testing/test-stack.js';
import { inWorkspace, packageCommand } from '../workspace.js';

type CommandLine = [command: string, ...args: string[]];

interface Pass {
  commandLine: CommandLine;
  /** Whether several tests use the stack at once. */
  isShared?: boolean;
}

const JEST = packageCommand('jest');
const PLAYWRIGHT: CommandLine = [packageCommand('playwright'), 'test', '--config=apps/e2e'];

/** Most tests run side by side. Those in `*.solo.spec.ts` then get the stack to themselves. */
const WHOLE_SUITES: Record<string, Pass[]> = {
  jest: [
    { commandLine: [JEST, '--selectProjects', 'unit', 'shared', '--maxWorkers=2'], isShared: true },
    { commandLine: [JEST, '--selectProjects', 'solo', 'stress', '--runInBand'] },
  ],
  playwright: [
    { commandLine: [...PLAYWRIGHT, '--project=shared', '--workers=2'], isShared: true },
    { commandLine: [...PLAYWRIGHT, '--project=solo'] },
  ],
};
const USAGE = 'Usage: npm test [-- jest <args> | -- playwright <args> | -- run <command>]';

export async function test([mode, ...args]: string[]): Promise<void> {
  if (mode === undefined) return testEverything();
  const wholeSuite = args.length === 0 ? WHOLE_SUITES[mode] : undefined;
  const passes = wholeSuite ?? [{ commandLine: commandLineFor(mode, args) }];
  const usesBrowser = mode !== 'jest';
  const browser = usesBrowser && { CHROMIUM_PATH: await obtainChromium() };

  const crashes: string[] = [];
  const stack = await startTestStack(projectsToBuild(usesBrowser), (_server, report) => {
    crashes.push(report);
    console.error(`\n${report}\n`);
  });

  let exitCode = 0;
  for (const { commandLine, isShared } of passes) {
    const [command, ...commandArgs] = commandLine;
    const environment = {
      ...browser,
      SANAGA_TEST_STACK: JSON.stringify({ ...stack, isShared }),
      GATEWAY_URL: stack.gatewayUrl,
    };
    exitCode = Math.max(exitCode, await runInTerminal(command, commandArgs, environment));
  }
  if (crashes.length > 0) throw new StackError(`During the tests, ${crashes.join('\n')}`);
  await shutDown(exitCode);
}

/** The browser gets a fresh stack: Jest leaves hundreds of requests in every list. */
async function testEverything(): Promise<void> {
  let exitCode = 0;
  for (const mode of ['jest', 'playwright']) {
    const args = [inWorkspace('tools/run.js'), 'test', mode];
    exitCode = Math.max(exitCode, await runInTerminal(process.execPath, args, {}));
  }
  await shutDown(exitCode);
}

function commandLineFor(mode: string, args: string[]): CommandLine {
  if (mode === 'jest') return [JEST, '--runInBand', ...args];
  if (mode === 'playwright') return [...PLAYWRIGHT, ...args];
  const [command, ...commandArgs] = args;
  if (mode === 'run' && command) return [command, ...commandArgs];
  throw new StackError(USAGE);
}

/** Jest compiles the libraries itself and opens no page, so any build of the web app will do. */
function projectsToBuild(usesBrowser: boolean): string[] {
  if (usesBrowser) return [...SERVER_PROJECTS, ...WEB_PROJECTS, 'testing'];
  const webIsBuilt = existsSync(inWorkspace('apps/web/dist/index.html'));
  return [...SERVER_PROJECTS, 'load-tests', ...(webIsBuilt ? [] : WEB_PROJECTS)];
}

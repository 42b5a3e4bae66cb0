import { existsSync } from 'node:fs';
import { build, compile, WEB_PROJECTS } from '../build.js';
import { runInTerminal } from '../processes/run-command.js';
import { obtainChromium } from '../programs/chromium.js';
import { shutDown } from '../shutdown.js';
import { StackError } from '../stack-error.js';
import { withWorkspace } from '../stack/workspace-turn.js';
import { leaveStackRunning, reuseRunningStack } from '../testing/running-stack.js';
import { startTestStack } from '../testing/test-stack.js';
import { inWorkspace, packageCommand } from '../workspace.js';

interface Pass {
  program: string;
  args: string[];
  /** Whether several tests use the stack at once. */
  isShared?: boolean;
}

const JEST = packageCommand('jest');
const USAGE = `Usage: npm test [-- unit|jest|playwright [<args>] | -- run <command>]
       npm run test:stress
       npm run test:upgrade [-- <release> | -- record <release>]
       npm run test:stack`;

const jest = (...args: string[]): Pass => ({ program: JEST, args });
const playwright = (...args: string[]): Pass => ({
  program: packageCommand('playwright'),
  args: ['test', '--config=apps/e2e', ...args],
});

/** Each suite gets a fresh stack, and its passes run one after another. */
const SUITES: Record<string, Pass[]> = {
  jest: [
    // System tests spend much of their time waiting for jobs, so two cores carry four of them.
    { ...jest('--selectProjects', 'unit', 'shared', '--maxWorkers=4'), isShared: true },
    jest('--selectProjects=solo', '--runInBand'),
  ],
  playwright: [
    { ...playwright('--project=shared', '--workers=2'), isShared: true },
    playwright('--project=solo'),
  ],
  stress: [
    { ...playwright('--project=stress', '--workers=2'), isShared: true },
    jest('--selectProjects=stress', '--runInBand'),
  ],
};

export async function test([mode, ...args]: string[]): Promise<void> {
  if (mode === undefined) return testEverything();
  if (mode === 'unit')
    return shutDown(await runInTerminal(JEST, [...args, '--selectProjects=unit']));
  if (mode === 'stack') return prepare({ usesBrowser: false }).then(leaveStackRunning);
  if (mode === 'upgrade') return testUpgrade(args);

  const suite = args.length === 0 ? SUITES[mode] : undefined;
  const passes = suite ?? [passFor(mode, args)];
  const usesBrowser = mode !== 'jest';
  const browser = usesBrowser && { CHROMIUM_PATH: await obtainChromium() };
  await prepare({ usesBrowser });

  const crashes: string[] = [];
  const stack =
    (suite ? undefined : await reuseRunningStack()) ??
    (await startTestStack([], (_server, report) => {
      crashes.push(report);
      console.error(`\n${report}\n`);
    }));

  let exitCode = 0;
  for (const { program, args: passArgs, isShared } of passes) {
    const environment = {
      ...browser,
      SANAGA_TEST_STACK: JSON.stringify({ ...stack, isShared }),
      GATEWAY_URL: stack.gatewayUrl,
    };
    exitCode = Math.max(exitCode, await runInTerminal(program, passArgs, environment));
  }
  if (crashes.length > 0) throw new StackError(`During the tests, ${crashes.join('\n')}`);
  await shutDown(exitCode);
}

/** The browser gets a stack of its own, because Jest leaves hundreds of requests in every list. */
async function testEverything(): Promise<void> {
  let exitCode = 0;
  for (const mode of ['jest', 'playwright']) {
    const args = [inWorkspace('tools/run.js'), 'test', mode];
    exitCode = Math.max(exitCode, await runInTerminal(process.execPath, args));
  }
  await shutDown(exitCode);
}

/** It starts a stack of its own, on an earlier release's data. */
async function testUpgrade(args: string[]): Promise<void> {
  await prepare({ usesBrowser: false });
  const main = inWorkspace('apps/e2e/dist/upgrade/main.js');
  await shutDown(await runInTerminal(process.execPath, [main, ...args]));
}

function passFor(mode: string, args: string[]): Pass {
  if (mode === 'jest') return jest('--runInBand', ...args);
  if (mode === 'playwright') return playwright(...args);
  const [program, ...programArgs] = args;
  if (mode === 'run' && program) return { program, args: programArgs };
  throw new StackError(USAGE);
}

/** Jest opens no page, so any earlier build of the web app will do for it. */
async function prepare({ usesBrowser }: { usesBrowser: boolean }): Promise<void> {
  if (process.env.SANAGA_TEST_BUILD === 'skip') return;
  await withWorkspace(async () => {
    await compile();
    if (usesBrowser || !existsSync(inWorkspace('apps/web/dist/index.html'))) {
      await build(WEB_PROJECTS);
    }
  });
}

import { runQuietly } from '../processes/run-command.js';
import { step } from '../progress.js';
import { StackError } from '../stack-error.js';
import { findProgram, IS_ROOT, isExecutable } from './find-program.js';

/** The whole browser builds its own toolbars for every test's window, at twice the cost. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome'];

const chromiumOnPath = (): string | undefined =>
  NAMES.map((name) => findProgram(name)).find(Boolean);

export async function obtainChromium(): Promise<string> {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (isExecutable(chosen)) return chosen;
    throw new StackError(`CHROMIUM_PATH is ${chosen}, which is not a program.`);
  }
  if (!findProgram(HEADLESS_SHELL) && IS_ROOT && findProgram('apt-get')) {
    await step(`Installing ${HEADLESS_SHELL} from Debian`, installChromium).catch(
      (error: unknown) => {
        if (!chromiumOnPath()) throw error;
      },
    );
  }
  const found = chromiumOnPath();
  if (found) return found;
  throw new StackError(
    'The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium-headless-shell), ' +
      'or set CHROMIUM_PATH to a Chromium or Chrome executable.',
  );
}

async function installChromium(): Promise<void> {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const packages = [HEADLESS_SHELL, 'fonts-liberation'];
  await runQuietly('apt-get', ['update'], { env });
  await runQuietly('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], {
    env,
  });
}

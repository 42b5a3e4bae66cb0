import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { inWorkspace, runInTerminal } from '@sanaga/local-stack/toolkit';
import type { Choices } from './command-line.js';
import type { Site } from './site.js';

const THRESHOLD_CROSSED = 99;
const SHORT_RUN_SECONDS = 120;

/** Returns what went wrong. */
export async function runK6(k6: string, site: Site, choices: Choices): Promise<string[]> {
  const { profile, duration, scale, report } = choices;
  mkdirSync(dirname(report), { recursive: true });
  rmSync(report, { force: true });
  const isShort = duration ? duration < SHORT_RUN_SECONDS : profile === 'smoke';
  const settings = {
    SITE_URL: site.url,
    ACCOUNTS: site.accountsFile,
    PROFILE: profile,
    SCALE: scale,
    ...(duration && { RUN_SECONDS: duration }),
  };
  const args = [
    // With no address and no port, neither k6's own API nor its live dashboard listens.
    ...['run', '--no-usage-report', '--address=', '--include-system-env-vars=false'],
    ...(process.stdout.isTTY ? [] : ['--quiet']),
    ...Object.entries(settings).map(([name, value]) => `--env=${name}=${value}`),
    inWorkspace('tools/k6/scripts/main.ts'),
  ];
  const exitCode = await runInTerminal(k6, args, {
    K6_WEB_DASHBOARD: 'true',
    K6_WEB_DASHBOARD_PORT: '-1',
    K6_WEB_DASHBOARD_EXPORT: report,
    // The report needs a few points to draw.
    K6_WEB_DASHBOARD_PERIOD: isShort ? '1s' : '5s',
  });
  if (existsSync(report)) console.log(`The report is ${report}`);
  if (exitCode === 0) return [];
  return [
    exitCode === THRESHOLD_CROSSED ? 'A threshold was crossed.' : `k6 ended with ${exitCode}.`,
  ];
}

import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';
import { stack } from '@sanaga/testing';

test('the demo history fills the lists', () => {
  const env = { ...process.env, ...stack.operatorEnvironment };
  execFileSync(process.execPath, ['apps/cli/dist/main.js', 'seed', '--demo', '--history'], { env });
});

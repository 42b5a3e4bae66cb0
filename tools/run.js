// The entry of `npm start`, `npm test` and their siblings. It is plain JavaScript with no
// dependency, because on a fresh clone nothing is installed or compiled yet.
import { spawn } from 'node:child_process';
import console from 'node:console';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';
import { fileURLToPath, URL } from 'node:url';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (!dependenciesMatchLockFile()) {
  console.log('Installing dependencies…');
  await run('npm', [
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ]);
}
await run('node_modules/.bin/tsc', ['--build', 'tools/local-stack']);
await import('./local-stack/dist/main.js');

/** npm lists what it installed, as its last step, in a lock file inside node_modules. */
function dependenciesMatchLockFile() {
  const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) =>
    path in installed ? installed[path].version === wanted.version : path === '' || wanted.optional,
  );
}

async function run(command, args) {
  const child = spawn(command, args, { stdio: 'inherit' });
  const stopChild = () => child.kill('SIGKILL');
  for (const signal of SIGNALS) process.on(signal, stopChild);
  const [code] = await once(child, 'exit');
  for (const signal of SIGNALS) process.off(signal, stopChild);
  if (code !== 0) process.exit(code ?? 1);
}

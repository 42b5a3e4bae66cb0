import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { identityOf } from '../processes/process-table.js';
import { runQuietly } from '../processes/run-command.js';
import type { ProcessPlan } from '../processes/server-process.js';
import { StackError } from '../stack-error.js';
import { LOOPBACK } from '../stack/ports.js';
import { type Settings, SUPERUSER } from '../stack/settings.js';
import { type Account, handOver, routeTo } from './postgres-account.js';
import { IS_READY, postgresOptions } from './programs.js';

const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

/** Creates the cluster if the data folder has none, and says how to run it. */
export async function planPostgres(
  settings: Settings,
  command: string,
  account: Account,
): Promise<ProcessPlan> {
  const folder = settings.folder.subfolder('postgres');
  const cluster = join(folder, 'cluster');
  const { path, inheritedFiles } = routeTo(folder);
  const options = { ...account, cwd: '/', env: { PATH: process.env.PATH, LC_ALL: LOCALE } };
  handOver(folder, account);

  async function createCluster(): Promise<void> {
    const [draft, passwordFile] = [join(folder, 'draft'), join(folder, 'password')];
    rmSync(draft, { recursive: true, force: true });
    writeFileSync(passwordFile, settings.passwordOf(SUPERUSER), { mode: 0o600 });
    handOver(passwordFile, account);
    const args = [
      ...[`--pgdata=${path}/draft`, '--encoding=UTF8', `--locale=${LOCALE}`],
      ...[`--username=${SUPERUSER}`, `--pwfile=${path}/password`, '--auth=scram-sha-256'],
      ...(settings.folder.isTemporary ? ['--no-sync'] : []),
    ];
    await runQuietly(join(dirname(command), 'initdb'), args, {
      ...options,
      stdio: ['ignore', 'pipe', 'pipe', ...inheritedFiles],
    });
    rmSync(passwordFile);
    renameSync(draft, cluster);
  }

  await (existsSync(cluster) ? checkVersion(cluster, command) : createCluster());
  const address = ['-h', LOOPBACK, '-p', String(settings.ports.postgres), '-k', ''];
  return {
    name: 'postgres',
    command,
    args: ['-D', `${path}/cluster`, ...address, ...postgresOptions(settings)],
    options,
    inheritedFiles,
    // On SIGTERM it would wait for every client to leave.
    stopSignal: 'SIGINT',
    beforeStart: () => removeStalePidFile(join(cluster, 'postmaster.pid')),
    isReady: () => IS_READY.postgres(settings),
  };
}

async function checkVersion(cluster: string, command: string): Promise<void> {
  const stored = readFileSync(join(cluster, 'PG_VERSION'), 'utf8').trim();
  const installed = /\d+/.exec(await runQuietly(command, ['--version']))?.[0] ?? 'unknown';
  if (stored === installed) return;
  throw new StackError(
    `${cluster} was made by PostgreSQL ${stored}, but ${command} is version ${installed}. ` +
      `Put PostgreSQL ${stored} first on PATH, or set SANAGA_DATA_DIR to a new folder.`,
  );
}

/** PostgreSQL takes a killed server that nobody has reaped, as in a container, for a live one. */
function removeStalePidFile(file: string): void {
  if (!existsSync(file)) return;
  if (!identityOf(Number.parseInt(readFileSync(file, 'utf8'), 10))) rmSync(file);
}

import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  capture,
  handOver,
  locatePostgres,
  obtain,
  postgresAccount,
  routeTo,
  runQuietly,
  type ProcessPlan,
} from '@sanaga/local-stack/toolkit';
import type { Container } from '../container.js';

export async function findPostgres(folder: string): Promise<string> {
  return (await obtain({ postgres: await locatePostgres(await postgresAccount(folder)) })).postgres;
}

/** Does what the official image's entrypoint does on its first start. */
export async function planPostgres(
  { name, args, environment }: Container,
  address: string,
  folder: string,
): Promise<ProcessPlan> {
  const { POSTGRES_PASSWORD = '', POSTGRES_INITDB_ARGS = '', POSTGRES_DB = '' } = environment;
  const [command, account] = [await findPostgres(folder), await postgresAccount(folder)];
  const tool = (program: string): string => join(dirname(command), program);
  const { path, inheritedFiles } = routeTo(folder);
  const options = { ...account, cwd: '/', env: { PGPASSWORD: POSTGRES_PASSWORD } };
  writeFileSync(join(folder, 'password'), POSTGRES_PASSWORD);
  handOver(folder, account);

  const initdbArgs = [
    ...[`--pgdata=${path}/cluster`, '--username=postgres', `--pwfile=${path}/password`],
    ...['--auth=scram-sha-256', '--no-sync', ...POSTGRES_INITDB_ARGS.split(' ')],
  ];
  await runQuietly(tool('initdb'), initdbArgs, {
    ...options,
    stdio: ['ignore', 'pipe', 'pipe', ...inheritedFiles],
  });

  const createDatabase = [`--host=${address}`, '--username=postgres', POSTGRES_DB];
  return {
    name,
    command,
    args: ['-D', `${path}/cluster`, '-h', address, '--unix_socket_directories=', ...args],
    options,
    inheritedFiles,
    stopSignal: 'SIGINT',
    isReady: async () => (await capture(tool('createdb'), createDatabase, options)).exitCode === 0,
  };
}

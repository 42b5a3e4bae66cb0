import { schemaOf, SERVICE_NAMES } from '@sanaga/contracts/services';
import { ADMIN_SETTING, asAdmin, databaseUrl } from '../database/connections.js';
import { runProgram } from '../run-program.js';

export const SCHEMAS = SERVICE_NAMES.map(schemaOf);

async function runPostgresTool(task: string, tool: string, args: string[]): Promise<void> {
  const url = databaseUrl(ADMIN_SETTING);
  const PGPASSWORD = decodeURIComponent(url.password);
  url.password = '';
  await runProgram(task, tool, [`--dbname=${url.href}`, '--no-password', ...args], { PGPASSWORD });
}

/** One snapshot of every schema, so each event is either applied or still in its outbox. */
export function dumpDatabase(file: string): Promise<void> {
  return runPostgresTool('Dumping the database', 'pg_dump', [
    ...SCHEMAS.map((schema) => `--schema=${schema}`),
    ...['--strict-names', '--format=custom', `--file=${file}`],
  ]);
}

/** Replaces the schemas, which must hold no data. The dump is loaded whole or not at all. */
export async function loadDatabase(file: string): Promise<void> {
  await asAdmin((client) => client.query(`DROP SCHEMA ${SCHEMAS.join()} CASCADE`));
  await runPostgresTool('Loading the database', 'pg_restore', ['--single-transaction', file]);
  // A dump carries no statistics, and without them the planner ignores the indexes.
  await asAdmin((client) => client.query('ANALYZE'));
}

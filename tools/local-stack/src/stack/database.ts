import pg from 'pg';
import { ownsSchema, roleOf } from '../services.js';
import { DATABASE, type Settings, SUPERUSER } from './settings.js';

const CONNECT_TIMEOUT_MS = 5_000;

export function acceptsConnections(settings: Settings): Promise<boolean> {
  return asSuperuser(settings, 'postgres', (client) => client.query('SELECT 1')).then(
    () => true,
    () => false,
  );
}

/** Makes the shared database, and for each service a role that can use only its own schema. */
export async function provisionDatabase(
  settings: Settings,
  services: readonly string[],
): Promise<void> {
  await asSuperuser(settings, 'postgres', async (client) => {
    const found = await client.query('SELECT FROM pg_database WHERE datname = $1', [DATABASE]);
    if (found.rowCount === 0) await client.query(`CREATE DATABASE ${DATABASE} ENCODING 'UTF8'`);
  });
  await asSuperuser(settings, DATABASE, async (client) => {
    await client.query(`
      REVOKE ALL ON SCHEMA public FROM PUBLIC;
      CREATE SCHEMA IF NOT EXISTS extensions;
      GRANT USAGE ON SCHEMA extensions TO PUBLIC;
      CREATE EXTENSION IF NOT EXISTS unaccent SCHEMA extensions;
      CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA extensions;
    `);
    for (const name of services.filter(ownsSchema).map(roleOf)) {
      await provisionRole(client, name, settings.passwordOf(name));
    }
  });
}

export async function readReservedWords(settings: Settings): Promise<Set<string>> {
  const { rows } = await asSuperuser(settings, DATABASE, (client) =>
    client.query<{ word: string }>(`SELECT word FROM pg_get_keywords() WHERE catcode <> 'U'`),
  );
  return new Set(rows.map(({ word }) => word));
}

async function provisionRole(client: pg.Client, name: string, password: string): Promise<void> {
  const found = await client.query('SELECT FROM pg_roles WHERE rolname = $1', [name]);
  if (found.rowCount !== 0) return;
  const role = pg.escapeIdentifier(name);
  await client.query(`
    CREATE ROLE ${role} LOGIN PASSWORD ${pg.escapeLiteral(password)};
    CREATE SCHEMA ${role} AUTHORIZATION ${role};
    ALTER ROLE ${role} SET search_path = ${role}, extensions;
  `);
}

async function asSuperuser<Result>(
  settings: Settings,
  database: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({
    connectionString: settings.databaseUrl(SUPERUSER, database),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  // A lost connection also fails the query in progress, which is what reports it.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}

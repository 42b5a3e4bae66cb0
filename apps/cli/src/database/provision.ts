import { databaseSettingOf, schemaOf } from '@sanaga/contracts/services';
import pg from 'pg';
import { EXIT, Failure } from '../failure.js';
import { ADMIN_SETTING, asAdmin, databaseUrl } from './connections.js';

interface Role {
  name: string;
  password: string;
}

/** Gives each service a role that can use only its own schema. It may run any number of times. */
export async function provision(services: readonly string[]): Promise<void> {
  const roles = services.map(roleOf);
  await asAdmin(async (client) => {
    await client.query(`
      BEGIN;
      SELECT pg_advisory_xact_lock(hashtextextended('provision', 0));
      REVOKE ALL ON SCHEMA public FROM PUBLIC;
      CREATE SCHEMA IF NOT EXISTS extensions;
      GRANT USAGE ON SCHEMA extensions TO PUBLIC;
      CREATE EXTENSION IF NOT EXISTS unaccent SCHEMA extensions;
      CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA extensions;
    `);
    for (const role of roles) await provisionRole(client, role);
    await client.query('COMMIT');
  });
}

function roleOf(service: string): Role {
  const [setting, name] = [databaseSettingOf(service), schemaOf(service)];
  const { username, password, pathname } = databaseUrl(setting);
  if (username === name && password && pathname === databaseUrl(ADMIN_SETTING).pathname) {
    return { name, password: decodeURIComponent(password) };
  }
  throw new Failure(
    `${setting} must name the user ${name}, a password, and the database of ${ADMIN_SETTING}.`,
    EXIT.usage,
  );
}

async function provisionRole(client: pg.Client, { name, password }: Role): Promise<void> {
  const role = pg.escapeIdentifier(name);
  const found = await client.query('SELECT FROM pg_roles WHERE rolname = $1', [name]);
  if (found.rowCount === 0) await client.query(`CREATE ROLE ${role}`);
  // A managed server's admin is no superuser, and reaches a schema only as a member of its role.
  await client.query(`
    GRANT ${role} TO CURRENT_USER;
    ALTER ROLE ${role} LOGIN PASSWORD ${pg.escapeLiteral(password)};
    ALTER ROLE ${role} SET search_path = ${role}, extensions;
    -- It would compile any query that only might be large, such as a poll, on every run.
    ALTER ROLE ${role} SET jit = off;
    CREATE SCHEMA IF NOT EXISTS ${role} AUTHORIZATION ${role};
  `);
}

import pg from 'pg';
import { EXIT, Failure } from '../failure.js';

export const ADMIN_SETTING = 'DATABASE_ADMIN_URL';

const CONNECT_TIMEOUT_MS = 10_000;

export function databaseUrl(setting: string): URL {
  const value = process.env[setting];
  if (!value) throw new Failure(`${setting} is not set.`, EXIT.usage);
  if (/^postgres(ql)?:\/\//.test(value) && URL.canParse(value)) return new URL(value);
  throw new Failure(`${setting} must be a postgres:// address.`, EXIT.usage);
}

export async function withConnection<Result>(
  setting: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({
    connectionString: databaseUrl(setting).href,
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

export const asAdmin = <Result>(work: (client: pg.Client) => Promise<Result>): Promise<Result> =>
  withConnection(ADMIN_SETTING, work);

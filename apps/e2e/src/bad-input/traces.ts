// What calls leave behind, read from the databases and the logs.
import { backOfficeCaughtUp, sql, stack, withDatabase } from '@sanaga/testing';
import { isAccepted, MARK, send, type Call } from './call.js';

/** Enough to outlast the mail that accepted calls left to send. */
const MAX_REPLAYS = 30;

const services = () => stack.services.filter((name) => name !== 'gateway');

async function inEveryService(query: string, values: unknown[]): Promise<unknown[]> {
  const rows: unknown[][] = await Promise.all(
    services().map((service) => sql(service, query, values)),
  );
  return rows.flat();
}

export const recordsOf = (requestIds: string[]): Promise<unknown[]> =>
  inEveryService(
    `SELECT event->>'correlationId' AS id, event->>'type' AS record FROM outbox
     WHERE event->>'correlationId' = ANY($1)
     UNION ALL SELECT key, 'a stored reply' FROM idempotency_keys WHERE key = ANY($1)`,
    [requestIds],
  );

export const parkedEvents = (): Promise<unknown[]> =>
  inEveryService(`SELECT error FROM parked_events WHERE event->>'correlationId' LIKE $1`, [
    `${MARK}%`,
  ]);

/** An event is parked after minutes of retries, but its first failure is logged at once. */
export const loggedFailures = (): string[] =>
  stack.services
    .flatMap((service) => stack.logs(service).split('\n'))
    .filter((line) => line.includes(MARK) && line.includes('"err":'))
    .map((line) => line.slice(0, 900));

/**
 * `xmin` is the transaction that last wrote a row, so even an update to the same value shows.
 * Rows about which a provider is being polled change all the time, and are only counted.
 * The cursors on the outboxes move as time passes, and are left out.
 */
async function fingerprints(): Promise<string[]> {
  const ofEach = services().map((service) =>
    withDatabase(service, async (client) => {
      const tables = await client.query<{ query: string }>(
        `SELECT string_agg(format(
           'SELECT concat_ws('' '', %L, count(*), sum(xmin::text::bigint) FILTER (WHERE %s)) AS print
            FROM %I',
           schemaname || '.' || tablename,
           CASE WHEN column_name IS NULL THEN 'true' ELSE 'next_check_at IS NULL' END,
           tablename), ' UNION ALL ') AS query
         FROM pg_tables LEFT JOIN information_schema.columns
           ON table_schema = schemaname AND table_name = tablename AND column_name = 'next_check_at'
         WHERE schemaname = current_schema() AND tablename <> 'outbox_cursors'`,
      );
      return (await client.query<{ print: string }>(tables.rows[0]?.query ?? '')).rows;
    }),
  );
  return (await Promise.all(ofEach)).flat().map(({ print }) => print);
}

/**
 * Sends refused calls again, with nothing else going on. Jobs write now and then, so a table is
 * blamed only if it changes every time.
 */
export async function tablesWrittenBy(refused: Call[]): Promise<string[]> {
  const stillRefused = new Set(refused);
  let blamed: string[] | undefined;
  for (let replays = 0; replays < MAX_REPLAYS && blamed?.length !== 0; replays++) {
    await backOfficeCaughtUp();
    const before = new Set(await fingerprints());
    for (const call of stillRefused) if (isAccepted(await send(call))) stillRefused.delete(call);
    const changed = (await fingerprints()).filter((print) => !before.has(print));
    const tables = changed.map((print) => print.replace(/ .*/, ''));
    blamed = tables.filter((table) => blamed?.includes(table) ?? true);
  }
  return blamed ?? [];
}

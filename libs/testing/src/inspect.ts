import type { Call, InputOf, ReplyOf } from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import pg from 'pg';
import type { Untyped } from './api-client.js';
import { stack } from './stack/stack.js';

/** Makes a call that has no route, as the command line or another service would. */
export async function callInternal<C extends Call>(
  call: C,
  input: InputOf<C>,
): Promise<ReplyOf<C>> {
  const bus = await Bus.connect('test', stack.natsUrl);
  try {
    return await bus.call(call, input);
  } finally {
    await bus.close();
  }
}

/** Runs `work` on one connection to a service's schema, as that service's role. */
export async function withDatabase<Result>(
  service: string,
  work: (client: pg.Client) => Promise<Result>,
): Promise<Result> {
  const client = new pg.Client({ connectionString: stack.databaseUrl(service) });
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
  }
}

/** For what no route shows, and for planting faults. */
export function sql(service: string, text: string, values: unknown[] = []): Promise<Untyped[]> {
  return withDatabase(service, async (client) => (await client.query<object>(text, values)).rows);
}

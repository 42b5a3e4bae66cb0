// The floor: the product's SQL behind node:http, with no token, validation, log, bus or event.
import { createServer, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { NewRequest } from '@sanaga/contracts';
import pg from 'pg';
import { listRequests } from './list-requests.js';
import { readSample, submitRequest } from './submit-request.js';

const { DATABASE_URL, PORT, SAMPLE_REQUEST_ID } = process.env;

pg.types.setTypeParser(pg.types.builtins.DATE, (date) => date);
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
const pool = new pg.Pool({
  connectionString: DATABASE_URL,
  idleTimeoutMillis: 0,
  pipeline: true,
  // Only the outbox is the floor's own, so that no relay finds its events.
  options: '-c search_path=bench_floor,requests',
});
const sample = SAMPLE_REQUEST_ID ? await readSample(pool, SAMPLE_REQUEST_ID) : undefined;

async function answer(request: IncomingMessage): Promise<object> {
  const { 'x-user-id': userId, 'idempotency-key': key } = request.headers;
  if (request.url === '/ready') return {};
  if (request.method === 'GET' || !sample) return listRequests(pool, String(userId));
  const order = (await json(request)) as NewRequest;
  return submitRequest(pool, sample, { userId: String(userId), key: String(key), order });
}

createServer((request, response) => {
  answer(request).then(
    (reply) => response.setHeader('content-type', 'application/json').end(JSON.stringify(reply)),
    (error: unknown) => response.writeHead(500).end(String(error)),
  );
}).listen(Number(PORT), '127.0.0.1');

// The floor: the query of a customer's list behind node:http, with no token, validation, log or bus.
import { createServer, type IncomingMessage } from 'node:http';
import pg from 'pg';

const PAGE_SIZE = 20;
const NEWEST = `SELECT * FROM document_requests WHERE customer_id = $1
                ORDER BY created_at DESC, id DESC LIMIT $2`;
/** The product reads whole rows too, and answers with about these fields. */
const SHOWN = [
  'id',
  'document_type',
  'town',
  'express',
  'status',
  'created_at',
  'estimated_completion_date',
  'payment_status',
  'total_cents',
  'is_disputed',
];

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

async function answer({ url, headers }: IncomingMessage): Promise<object> {
  if (url === '/ready') return {};
  const { rows } = await pool.query<Record<string, unknown>>(NEWEST, [
    headers['x-user-id'],
    PAGE_SIZE + 1,
  ]);
  const items = rows
    .slice(0, PAGE_SIZE)
    .map((row) => Object.fromEntries(SHOWN.map((column) => [column, row[column]])));
  return { items };
}

createServer((request, response) => {
  answer(request).then(
    (reply) => response.setHeader('content-type', 'application/json').end(JSON.stringify(reply)),
    (error: unknown) => response.writeHead(500).end(String(error)),
  );
}).listen(Number(process.env.PORT), '127.0.0.1');

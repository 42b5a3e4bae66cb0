import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { NewRequest } from '@sanaga/contracts';
import type pg from 'pg';

type Row = Record<string, unknown>;

/** What the product wrote for one order. The floor works nothing out: it writes the same again. */
type Sample = Record<'request' | 'history' | 'event' | 'reply', Row>;

interface Submission {
  userId: string;
  key: string;
  order: NewRequest;
}

export async function readSample(pool: pg.Pool, requestId: string): Promise<Sample> {
  async function one(text: string): Promise<Row> {
    const [row] = (await pool.query<Row>(text, [requestId])).rows;
    assert(row, `No row came of ${text}`);
    return row;
  }
  const { event } = await one(
    `SELECT event FROM requests.outbox WHERE event->>'entityId' = $1 ORDER BY position DESC LIMIT 1`,
  );
  const { reply } = await one(`SELECT reply FROM idempotency_keys WHERE reply->>'id' = $1`);
  return {
    request: await one('SELECT * FROM document_requests WHERE id = $1'),
    history: await one('SELECT * FROM request_history WHERE request_id = $1'),
    event: event as Row,
    reply: reply as Row,
  };
}

const names = new Map<string, string>();

function prepared(text: string): pg.QueryConfig {
  const name = names.get(text) ?? `statement ${names.size}`;
  names.set(text, name);
  return { name, text };
}

/** The statements of apps/requests/src/submission/submit-request.ts, in their order. */
async function write(client: pg.PoolClient, sample: Sample, { userId, key, order }: Submission) {
  const run = (text: string, ...values: unknown[]) => client.query(prepared(text), values);
  function insert(table: string, row: Row) {
    const places = Object.keys(row).map((_, index) => `$${index + 1}`);
    const text = `INSERT INTO ${table} (${Object.keys(row).join()}) VALUES (${places.join()})`;
    return run(text, ...Object.values(row));
  }
  const [id, now, [file]] = [randomUUID(), new Date(), order.files ?? []];
  const reply = { ...sample.reply, id };

  await Promise.all([
    run('SELECT pg_try_advisory_xact_lock(hashtextextended(current_schema() || $1, 0))', key),
    run(
      'SELECT fingerprint, reply FROM idempotency_keys WHERE actor_id = $1 AND key = $2',
      userId,
      key,
    ),
  ]);
  await run('SELECT * FROM document_types WHERE id = $1 AND is_active', order.documentTypeId);
  await Promise.all([
    run('SELECT * FROM shipping_zones'),
    run(
      `SELECT * FROM request_files WHERE id = $1 AND uploaded_by = $2 AND request_id IS NULL
       FOR NO KEY UPDATE`,
      file?.fileId,
      userId,
    ),
    run('SELECT * FROM settings WHERE only_row'),
    run('SELECT * FROM person_copies WHERE id = $1', userId),
  ]);
  await insert('document_requests', {
    ...sample.request,
    id,
    customer_id: userId,
    created_at: now,
  });
  await Promise.all([
    insert('request_history', { ...sample.history, request_id: id }),
    insert('outbox', { event: { ...sample.event, id: randomUUID(), entityId: id } }),
  ]);
  await run(
    `UPDATE request_files SET request_id = $1, category = $2, place = 0, draft_id = NULL
     WHERE id = $3`,
    id,
    file?.category,
    file?.fileId,
  );
  await run(
    `INSERT INTO idempotency_keys (actor_id, key, fingerprint, reply, created_at)
     VALUES ($1, $2, $2, $3, $4) ON CONFLICT DO NOTHING`,
    userId,
    key,
    reply,
    now,
  );
  return reply;
}

export async function submitRequest(pool: pg.Pool, sample: Sample, submission: Submission) {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const reply = await write(client, sample, submission);
    await client.query('COMMIT');
    client.release();
    return reply;
  } catch (error) {
    client.release(true);
    throw error;
  }
}

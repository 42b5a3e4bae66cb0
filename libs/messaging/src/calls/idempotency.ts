import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Refusal, type Call, type ReplyOf } from '@sanaga/contracts';
import {
  Clock,
  currentContext,
  Database,
  Job,
  prepared,
  type Transaction,
} from '@sanaga/service-kit';

const KEPT_FOR = '7 days';
const PURGE_BATCH = 1_000;

const TRY_LOCK = prepared(
  'SELECT pg_try_advisory_xact_lock(hashtextextended(current_schema() || $1, 0)) AS "isMine"',
);
const RECALL = prepared(
  'SELECT fingerprint, reply FROM idempotency_keys WHERE actor_id = $1 AND key = $2',
);
const REMEMBER = prepared(
  `INSERT INTO idempotency_keys (actor_id, key, fingerprint, reply, created_at)
   VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
);

/** Sorts keys, so that the order of a body's fields does not make it another body. */
const sortKeys = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const fingerprintOf = (call: Call, input: unknown): string =>
  createHash('sha256')
    .update(JSON.stringify([call.subject, input], sortKeys))
    .digest('base64url');

function currentKey(): { actorId: string; key: string } | undefined {
  const { actor, idempotencyKey } = currentContext();
  return actor && idempotencyKey ? { actorId: actor.userId, key: idempotencyKey } : undefined;
}

/** Honours `Idempotency-Key`. A refusal is not remembered: it changed nothing and may be retried. */
@Injectable()
export class Idempotency {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  /** Runs `work` in a transaction that also stores its reply, unless the key already has one. */
  once<C extends Call>(
    call: C,
    input: unknown,
    work: (tx: Transaction) => Promise<ReplyOf<C>>,
  ): Promise<ReplyOf<C>> {
    return this.database.transaction(async (tx) => {
      const earlier = await this.recall(tx, call, input);
      if (earlier) return earlier.reply;
      const reply = await work(tx);
      await this.remember(tx, call, input, reply);
      return reply;
    });
  }

  /** The first half of `once`, for a use case that spans several transactions. */
  async recall<C extends Call>(
    tx: Transaction,
    call: C,
    input: unknown,
  ): Promise<{ reply: ReplyOf<C> } | undefined> {
    const current = currentKey();
    if (!current) return undefined;
    // The lock ends with the transaction, so a crash never leaves a key stuck.
    const { actorId, key } = current;
    const [[lock], [earlier]] = await Promise.all([
      tx.query<{ isMine: boolean }[]>(TRY_LOCK, [`${actorId}${key}`]),
      tx.query<{ fingerprint: string; reply: ReplyOf<C> }[]>(RECALL, [actorId, key]),
    ]);
    if (!earlier && !lock?.isMine) throw new Refusal('idempotency_key_in_use');
    if (earlier && earlier.fingerprint !== fingerprintOf(call, input)) {
      throw new Refusal('idempotency_key_reused');
    }
    return earlier;
  }

  async remember<C extends Call>(
    tx: Transaction,
    call: C,
    input: unknown,
    reply: ReplyOf<C>,
  ): Promise<void> {
    const current = currentKey();
    if (!current) return;
    await tx.query(REMEMBER, [
      current.actorId,
      current.key,
      fingerprintOf(call, input),
      JSON.stringify(reply),
      this.clock.now(),
    ]);
  }

  @Job({ everyMs: 3_600_000 })
  async forgetOldKeys(): Promise<boolean> {
    const [, forgotten] = await this.database.manager.query<[unknown, number]>(
      `DELETE FROM idempotency_keys WHERE (actor_id, key) IN (
         SELECT actor_id, key FROM idempotency_keys WHERE created_at < $1::timestamptz - $2::interval
         LIMIT $3 FOR UPDATE SKIP LOCKED)`,
      [this.clock.now(), KEPT_FOR, PURGE_BATCH],
    );
    return forgotten === PURGE_BATCH;
  }
}

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { connect } from '@nats-io/transport-node';
import type { Call, InputOf, ReplyOf } from '@sanaga/contracts';
import type { Envelope, Outcome } from '@sanaga/messaging';
import { stack } from './stack/stack.js';

const TIMEOUT_MS = 30_000;

/**
 * Makes one of the internal calls that set up an account. Other code uses `callInternal`, but
 * nearly every test file needs an account, and Jest would load Nest anew for each: a second a file.
 */
export async function provision<C extends Call>(
  subject: string,
  input: InputOf<C>,
): Promise<ReplyOf<C>> {
  const { host, username: user, password: pass } = new URL(stack.natsUrl);
  const connection = await connect({ servers: host, user, pass, inboxPrefix: `_INBOX.${user}` });
  const [id, pattern] = [randomUUID(), `internal.${subject}`];
  const data: Envelope<InputOf<C>> = { context: { requestId: id, actor: null }, input };
  try {
    const packet = JSON.stringify({ id, pattern, data });
    for await (const each of await connection.requestMany(pattern, packet, {
      maxWait: TIMEOUT_MS,
    })) {
      const { response } = each.json<{ response?: Outcome<ReplyOf<C>> | string }>();
      // A slow call sends heartbeats before its outcome.
      if (typeof response === 'string') continue;
      assert(response?.ok, `${subject} answered ${each.string()}`);
      return response.reply;
    }
    throw new Error(`${subject} got no answer`);
  } finally {
    await connection.close();
  }
}

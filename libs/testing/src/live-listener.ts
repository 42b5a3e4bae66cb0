import assert from 'node:assert/strict';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { ApiClient } from './api-client.js';
import { stack } from './stack/stack.js';

export interface LiveListener {
  /** Every topic announced so far. */
  topics: string[];
  /** Resolves when the stream ends, from either side. */
  ended: Promise<void>;
  close: () => void;
}

/** Opens a user's live stream, as the browser does. */
export async function listenLive(
  user: ApiClient,
  gatewayUrl = stack.gatewayUrl,
): Promise<LiveListener> {
  const abort = new AbortController();
  const response = await fetch(`${gatewayUrl}/api/v1/live`, {
    headers: { authorization: `Bearer ${user.accessToken ?? ''}` },
    signal: abort.signal,
  });
  assert(response.ok && response.body, `The live stream answered ${response.status}`);
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());

  const topics: string[] = [];
  const read = async () => {
    for await (const { event, data } of events) {
      if (event === 'change') topics.push(...(JSON.parse(data) as { topics: string[] }).topics);
    }
  };
  return { topics, ended: read().catch(() => undefined), close: () => abort.abort() };
}

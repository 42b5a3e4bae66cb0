import assert from 'node:assert/strict';
import { createParser } from 'eventsource-parser';
import { request, type Dispatcher } from 'undici';
import type { User } from './client.js';

/** A user's live stream, which notes when it hears of each topic. */
export class OpenStream {
  private readonly hints: { atMs: number; topics: string[] }[] = [];

  private constructor(private readonly body: Dispatcher.ResponseData['body']) {
    const parser = createParser({
      onEvent: ({ event, data }) => {
        if (event !== 'change') return;
        this.hints.push({ atMs: performance.now(), ...(JSON.parse(data) as { topics: string[] }) });
      },
    });
    body.on('data', (bytes: Buffer) => parser.feed(bytes.toString()));
    // However it ends, `isOpen` tells.
    body.on('error', () => undefined);
  }

  static async open(gatewayUrl: string, { accessToken = '' }: User): Promise<OpenStream> {
    const headers = { authorization: `Bearer ${accessToken}` };
    const { statusCode, body } = await request(`${gatewayUrl}/api/v1/live`, { headers });
    assert.equal(statusCode, 200, 'A live stream was refused');
    return new OpenStream(body);
  }

  get isOpen(): boolean {
    return this.body.readable;
  }

  /** How long after `sinceMs` each hint of the topic came. */
  heardSince(sinceMs: number, topic: string): number[] {
    return this.hints
      .filter(({ atMs, topics }) => atMs >= sinceMs && topics.includes(topic))
      .map(({ atMs }) => atMs - sinceMs);
  }

  close(): void {
    this.body.destroy();
  }
}

import type { Writable } from 'node:stream';
import type { Audience, Topic } from '@sanaga/contracts';
import type { LiveChanges } from './live-changes.js';

/** Changes that come close together are sent as one. */
const BATCH_MS = 100;
/** Keeps proxies from closing a quiet stream, and lets the browser notice a dead one. */
const HEARTBEAT_MS = 20_000;

/** One browser's stream. Whenever in doubt it ends: the browser reconnects and refetches. */
export class LiveStream {
  private readonly pending = new Set<Topic>();
  private batch?: NodeJS.Timeout;

  constructor(
    private readonly output: Writable,
    private readonly audiences: Audience[],
    /** Rejects once the sign-in has ended. */
    private readonly currentAudiences: () => Promise<Audience[]>,
  ) {}

  start(changes: LiveChanges): void {
    const stopListening = changes.listen(
      this.audiences,
      (topic) => this.queue(topic),
      () => this.output.end(),
    );
    const heartbeat = setInterval(() => void this.sendIfAllowed(':\n\n'), HEARTBEAT_MS);
    this.output.on('close', () => {
      stopListening();
      clearInterval(heartbeat);
      clearTimeout(this.batch);
    });
    this.output.write('event: ready\ndata: {}\n\n');
  }

  private queue(topic: Topic): void {
    this.pending.add(topic);
    this.batch ??= setTimeout(() => {
      const data = JSON.stringify({ topics: [...this.pending] });
      this.pending.clear();
      this.batch = undefined;
      void this.sendIfAllowed(`event: change\ndata: ${data}\n\n`);
    }, BATCH_MS);
  }

  private async sendIfAllowed(text: string): Promise<void> {
    const audiences = await this.currentAudiences().catch(() => []);
    if (!this.output.writable) return;
    const isAllowed = JSON.stringify(audiences) === JSON.stringify(this.audiences);
    // A reader that has stopped reading must not make us buffer for it.
    if (!isAllowed || !this.output.write(text)) this.output.end();
  }
}

import { Injectable } from '@nestjs/common';
import type { Audience, LiveChange, Topic } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import { Bus } from './calls/bus.js';

export const LIVE_SUBJECT = 'live.changes';

/** Tells open screens to refetch. A lost hint is harmless: a stream that reconnects refetches all. */
@Injectable()
export class Live {
  constructor(private readonly bus: Bus) {}

  announce(tx: Transaction, topic: Topic, audience: Audience): void {
    const change: LiveChange = { topic, audience };
    tx.afterCommit(() => this.bus.connection.publish(LIVE_SUBJECT, JSON.stringify(change)));
  }
}

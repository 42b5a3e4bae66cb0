import { Injectable } from '@nestjs/common';
import { readOutboxOf, type OutboxPage, type ServiceName } from '@sanaga/contracts';
import { Bus, Inbox } from '@sanaga/messaging';

/** Enough to add to each day's totals once for many events, while live events wait only briefly. */
const STRETCH_PAGES = 20;

/** Reads an outbox several pages at a time, and the next stretch while one is being replayed. */
@Injectable()
export class Stretches {
  private ahead?: { name: string; stretch: Promise<OutboxPage | undefined> };

  constructor(
    private readonly bus: Bus,
    private readonly inbox: Inbox,
  ) {}

  async read(rebuildId: number, service: ServiceName, after: number): Promise<OutboxPage> {
    // What was read for an earlier rebuild lacks the events that came before this one's reset.
    const nameOf = (position: number) => `${rebuildId} ${service} ${position}`;
    const readAhead = this.ahead?.name === nameOf(after) ? await this.ahead.stretch : undefined;
    this.ahead = undefined;
    const stretch = readAhead ?? (await this.fetch(service, after));
    if (stretch.position < stretch.end) {
      // If this fails, the next step reads it again and reports why.
      const next = this.fetch(service, stretch.position).catch(() => undefined);
      this.ahead = { name: nameOf(stretch.position), stretch: next };
    }
    return stretch;
  }

  private async fetch(service: ServiceName, after: number): Promise<OutboxPage> {
    const types = this.inbox.eventTypes;
    const stretch: OutboxPage = { events: [], position: after, end: Infinity };
    for (let count = 0; count < STRETCH_PAGES && stretch.position < stretch.end; count++) {
      const page = await this.bus.call(readOutboxOf(service), { after: stretch.position, types });
      stretch.events.push(...page.events);
      stretch.position = page.position;
      stretch.end = page.end;
    }
    return stretch;
  }
}

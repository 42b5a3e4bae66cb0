import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import type { EventContract, EventOf } from '@sanaga/contracts';
import {
  callContexts,
  Database,
  discoverMethods,
  Job,
  log,
  newContext,
  type MarkedMethod,
} from '@sanaga/service-kit';
import { ON_EVENT, type EventHandler } from './on-event.js';

const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Applies each event once, and keeps those that cannot be applied. */
@Injectable()
export class Inbox {
  private discovered?: MarkedMethod<EventContract, EventHandler>[];

  constructor(
    private readonly database: Database,
    private readonly discovery: DiscoveryService,
  ) {}

  private get handlers(): MarkedMethod<EventContract, EventHandler>[] {
    return (this.discovered ??= discoverMethods(this.discovery, ON_EVENT));
  }

  get eventTypes(): string[] {
    return [...new Set(this.handlers.map(({ mark }) => mark.type))];
  }

  apply(event: EventOf): Promise<void> {
    return callContexts.run(newContext(event.correlationId), () =>
      this.database.transaction(async (tx) => {
        const inserted = await tx.query<unknown[]>(
          'INSERT INTO inbox (event_id) VALUES ($1) ON CONFLICT DO NOTHING RETURNING 1',
          [event.id],
        );
        if (inserted.length === 0) return;
        for (const { mark, method } of this.handlers) {
          if (mark.type !== event.type) continue;
          if (event.schemaVersion > mark.schemaVersion) {
            throw new Error(`Schema version ${event.schemaVersion} is newer than this release`);
          }
          await method(event, tx);
        }
        log.debug({ eventId: event.id, type: event.type }, 'Applied');
      }),
    );
  }

  async park(event: EventOf, error: unknown): Promise<void> {
    await this.database.manager.query(
      `INSERT INTO parked_events (event_id, event, error) VALUES ($1, $2, $3)
       ON CONFLICT (event_id) DO UPDATE SET error = $3, parked_at = now(), replay = false`,
      [event.id, JSON.stringify(event), messageOf(error)],
    );
    log.error({ err: error, eventId: event.id, type: event.type }, 'An event was parked');
  }

  /** Takes no lock: two replicas that replay one event meet at its inbox row. */
  @Job({ everyMs: 5_000 })
  async replayParked(): Promise<boolean> {
    const { manager } = this.database;
    const [parked] = await manager.query<{ event: EventOf }[]>(
      'SELECT event FROM parked_events WHERE replay ORDER BY parked_at LIMIT 1',
    );
    if (!parked) return false;
    try {
      await this.apply(parked.event);
      await manager.query('DELETE FROM parked_events WHERE event_id = $1', [parked.event.id]);
    } catch (error) {
      await this.park(parked.event, error);
    }
    return true;
  }
}

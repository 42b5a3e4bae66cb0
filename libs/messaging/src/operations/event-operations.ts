import { Controller, type Type } from '@nestjs/common';
import {
  listParkedEventsOf,
  listPublishedOf,
  readOutboxOf,
  replayParkedEventsOf,
  type PublishedQuery,
  type ServiceName,
} from '@sanaga/contracts';
import { Handles } from '../calls/handles.js';
import { OutboxReader } from './outbox-reader.js';
import { Parking } from './parking.js';
import { PublishedEvents } from './published-events.js';

/** The calls that every service answers about its own events. List it among its controllers. */
export function eventOperationsOf(service: ServiceName): Type {
  @Controller()
  class EventOperations {
    constructor(
      private readonly parking: Parking,
      private readonly outbox: OutboxReader,
      private readonly published: PublishedEvents,
    ) {}

    @Handles(listParkedEventsOf(service))
    listParked() {
      return this.parking.list(service);
    }

    @Handles(replayParkedEventsOf(service))
    async replayParked({ eventId }: { eventId?: string }) {
      return { queued: await this.parking.replay(service, eventId) };
    }

    @Handles(listPublishedOf(service))
    listPublished(query: PublishedQuery) {
      return this.published.list(query);
    }

    @Handles(readOutboxOf(service))
    readOutbox({ after, types }: { after: number; types: string[] }) {
      return this.outbox.read(after, types);
    }
  }
  return EventOperations;
}

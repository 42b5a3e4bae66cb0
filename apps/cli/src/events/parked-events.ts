import { setTimeout as delay } from 'node:timers/promises';
import {
  listParkedEventsOf,
  replayParkedEventsOf,
  type ParkedEvent,
  type ServiceName,
} from '@sanaga/contracts';
import type { Bus } from '@sanaga/messaging';
import { isUUID } from 'class-validator';
import { codeOf, EXIT, Failure } from '../failure.js';

const POLL_MS = 500;
const MAX_POLLS = 1_200;

/** An error may quote what a user typed, which must not steer the terminal. */
function print({ service, id, type, parkedAt, error }: ParkedEvent): void {
  console.log([service, id, type, parkedAt, error.replace(/\p{Cc}+/gu, ' ')].join('\t'));
}

export async function listParked(bus: Bus, services: readonly ServiceName[]): Promise<void> {
  const silent: ServiceName[] = [];
  let [total, shown] = [0, 0];
  for (const service of services) {
    const parked = await bus.call(listParkedEventsOf(service), null).catch((error: unknown) => {
      if (codeOf(error) !== 'service_unavailable') throw error;
      silent.push(service);
      return { total: 0, items: [] };
    });
    parked.items.forEach(print);
    total += parked.total;
    shown += parked.items.length;
  }
  if (silent.length > 0)
    throw new Failure(`No answer from ${silent.join(', ')}.`, EXIT.unreachable);
  console.error(`Parked events: ${total}${shown < total ? `, of which ${shown} are shown` : ''}.`);
}

export async function replayParked(
  bus: Bus,
  service: ServiceName,
  eventId?: string,
): Promise<void> {
  if (eventId !== undefined && !isUUID(eventId, 'loose')) {
    throw new Failure(`"${eventId}" is not an event's id.`, EXIT.usage);
  }
  const { queued } = await bus
    .call(replayParkedEventsOf(service), { eventId })
    .catch((error: unknown) => {
      throw codeOf(error) === 'not_found' ? new Failure(`${service} has no such event.`) : error;
    });

  for (let poll = 0; poll < MAX_POLLS; poll++) {
    const { total, items } = await bus.call(listParkedEventsOf(service), null);
    const left = items.filter(({ id }) => eventId === undefined || id === eventId.toLowerCase());
    if (left.some(({ isReplaying }) => isReplaying)) {
      await delay(POLL_MS);
      continue;
    }
    left.forEach(print);
    if (left.length > 0) throw new Failure('Not every event could be applied.');
    // The list holds only the oldest, so it cannot tell what became of a newer one.
    console.log(`Events ${total > items.length ? 'queued' : 'applied'}: ${queued}.`);
    return;
  }
  throw new Failure('The replay is still going on. Follow it with `sanaga events parked`.');
}

import { listParkedEventsOf, Refusal, SERVICE_NAMES, type ParkedEvents } from '@sanaga/contracts';
import type { Bus } from '../calls/bus.js';

/** Asks every service. One that is down is named, and does not hide the others' events. */
export async function gatherParkedEvents(bus: Bus): Promise<ParkedEvents> {
  const answers = await Promise.all(
    SERVICE_NAMES.map((service) =>
      bus.call(listParkedEventsOf(service), null).catch((error: unknown) => {
        if (error instanceof Refusal && error.code === 'service_unavailable') return null;
        throw error;
      }),
    ),
  );
  return {
    total: answers.reduce((sum, answer) => sum + (answer?.total ?? 0), 0),
    items: answers.flatMap((answer) => answer?.items ?? []),
    silentServices: SERVICE_NAMES.filter((_, index) => !answers[index]),
  };
}

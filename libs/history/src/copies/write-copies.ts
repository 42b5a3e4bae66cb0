import { DAY_MS } from '@sanaga/domain';
import { DOUALA, LYON } from '../stories/places.js';
import type { History } from './history.js';
import { writeOffice, type Office } from './office.js';
import { People, readGuest } from './people.js';
import { bystanderCount, DEMO_OFFICE_REQUESTS, officeCount, shareOut } from './plan.js';

/** Accounts that exist already, and take part in the history. */
export interface Guests {
  customerId: string;
  agentIds: readonly string[];
}

/** Time enough for an agent's application to be approved. */
const OPENING_MS = 2 * DAY_MS;

async function staffOffice(
  history: History,
  people: People,
  joinedAtMs: number,
  guestIds: readonly string[] = [],
) {
  const agents = [];
  for (const [desk, recording] of history.recordings.agents.entries()) {
    // The demo agents also cover Yaoundé and Bafoussam, which are the second and third desks.
    const guestId = guestIds[desk - 1];
    agents.push(
      await (guestId ? readGuest(history, guestId, DOUALA) : people.add(recording, joinedAtMs)),
    );
  }
  return { agents, opensAtMs: joinedAtMs + OPENING_MS };
}

/** Offices open one after the other during the first half of the history. */
async function planOffices(history: History, people: People, guests?: Guests): Promise<Office[]> {
  const offices: Office[] = [];
  if (guests) {
    offices.push({
      ...(await staffOffice(history, people, history.instantAt(0), guests.agentIds)),
      requests: DEMO_OFFICE_REQUESTS,
      isShown: true,
      hasEveryStory: false,
      demoCustomer: await readGuest(history, guests.customerId, LYON),
    });
  }
  const { days } = history.size;
  const total = history.size.requests - (guests ? DEMO_OFFICE_REQUESTS : 0);
  const count = officeCount({ requests: total, days });
  for (const [index, requests] of shareOut(total, count).entries()) {
    const staff = await staffOffice(history, people, history.instantAt(index / count / 2));
    offices.push({ ...staff, requests, isShown: index === 0, hasEveryStory: index === 0 });
  }
  return offices;
}

export async function writeCopies(history: History, guests?: Guests): Promise<void> {
  const { size } = history;
  const people = new People(history);
  const offices = await planOffices(history, people, guests);
  await people.addBystanders(bystanderCount(size));
  await people.addCustomers(size.users - people.count);
  await history.insertBatch();

  let written = 0;
  const tenths = () => Math.floor((10 * written) / size.requests);
  for (const office of offices) {
    const before = tenths();
    await writeOffice(history, people, office);
    written += office.requests;
    if (tenths() > before) console.log(`Copied ${written} of ${size.requests} requests.`);
  }
}

import { setTimeout as delay } from 'node:timers/promises';
import {
  beginHistory,
  copyPastPeople,
  copyPastRecipients,
  finishHistory,
  getRebuildProgress,
  rebuildReadModels,
  Refusal,
  writePastAccounts,
  writePastApplications,
  writePastMoney,
  writePastRequests,
  type HistorySize,
  type PastApplicant,
  type PastPerson,
} from '@sanaga/contracts';
import type { Bus } from '@sanaga/messaging';
import { actAs } from '../act-as.js';
import { DEMO_PASSWORD } from '../demo-data.js';
import { allEnded } from './all-ended.js';
import { BulkLoad } from './bulk-load.js';
import { everyone } from './people.js';
import { AGENT_CAPACITY, type Plan } from './plan.js';
import { ProgressBar } from './progress-bar.js';
import { chaptersOf } from './stories.js';

/** Their events must fit one NATS message. */
const PEOPLE_PER_CALL = 500;
/** While one chapter is with the database, the services work out the next. */
const CHAPTERS_AT_ONCE = 4;
const GROUPS_AT_ONCE = 2;
/** Below this, building the indexes anew costs more than it saves. */
const BULK_FROM_REQUESTS = 10_000;
const POLL_EVERY_MS = 400;

function* inGroups<Item>(items: Iterable<Item>, size: number): Generator<Item[]> {
  let group: Item[] = [];
  for (const item of items) {
    if (group.push(item) < size) continue;
    yield group;
    group = [];
  }
  if (group.length > 0) yield group;
}

/** A generator ends when a loop over it throws, so one failure stops the other loops too. */
function takeTogether<Item>(
  items: Generator<Item>,
  atOnce: number,
  take: (item: Item) => Promise<void>,
) {
  const takeItems = async () => {
    for (const item of items) await take(item);
  };
  return allEnded(Array.from({ length: atOnce }, takeItems));
}

const hasApplied = (person: PastPerson): person is PastApplicant => 'outcome' in person;

async function writePeople(bus: Bus, plan: Plan, adminId: string): Promise<void> {
  const progress = new ProgressBar('Users', plan.users);
  await takeTogether(inGroups(everyone(plan), PEOPLE_PER_CALL), GROUPS_AT_ONCE, async (people) => {
    const applicants = people.filter(hasApplied);
    const [{ accounts }, { agents }] = await Promise.all([
      bus.call(writePastAccounts, { people, password: DEMO_PASSWORD }),
      bus.call(writePastApplications, { applicants, adminId, maxActiveRequests: AGENT_CAPACITY }),
    ]);
    await Promise.all([
      bus.call(copyPastPeople, { accounts, agents }),
      bus.call(copyPastRecipients, { accounts }),
    ]);
    progress.advance(people.length);
  });
}

async function writeRequests(bus: Bus, plan: Plan, adminId: string): Promise<void> {
  const progress = new ProgressBar('Requests', plan.requests);
  const { untilMs } = plan;
  await takeTogether(chaptersOf(plan), CHAPTERS_AT_ONCE, async ({ stories, purses }) => {
    const { trails } = await bus.call(writePastRequests, { stories, adminId, untilMs });
    await bus.call(writePastMoney, { trails, purses, adminId, untilMs });
    progress.advance(stories.length);
  });
}

function unlessSilent(error: unknown): undefined {
  if (!(error instanceof Refusal && error.code === 'service_unavailable')) throw error;
}

/** The events are in the outboxes and on no stream, so only a rebuild brings them in. */
export async function fillReadModels(bus: Bus, adminId: string): Promise<void> {
  const admin = { userId: adminId, isAdmin: true };
  const progress = new ProgressBar('Figures, %', 100);
  let rebuild = await actAs(admin, () => bus.call(rebuildReadModels, null));
  // It waits for as long as a service is down, and so does this.
  while (rebuild.state !== 'done') {
    await delay(POLL_EVERY_MS);
    rebuild =
      (await actAs(admin, () => bus.call(getRebuildProgress, null)).catch(unlessSilent)) ?? rebuild;
    progress.moveTo(rebuild.percent);
  }
  if (rebuild.eventsParked === 0) return;
  console.warn(`${rebuild.eventsParked} events failed and are parked: see the admin dashboard.`);
}

/** A run that was cut short is completed by the next, and a finished one is left alone. */
export async function writeHistory(
  bus: Bus,
  size: HistorySize,
  { adminId, guests }: Pick<Plan, 'guests'> & { adminId: string },
  bulkFromRequests = BULK_FROM_REQUESTS,
): Promise<void> {
  const { terms, isFinished } = await bus.call(beginHistory, size);
  if (isFinished) {
    console.log(`The history "${size.seed}" is there already. Another --seed adds another.`);
    return;
  }
  const plan = { ...terms, guests };
  await writePeople(bus, plan, adminId);
  const load = plan.requests >= bulkFromRequests ? await BulkLoad.begin(bus) : undefined;
  await writeRequests(bus, plan, adminId);
  const filling = fillReadModels(bus, adminId);
  await (load?.end(filling) ?? filling);
  await bus.call(finishHistory, { seed: size.seed });
}

import { setTimeout as delay } from 'node:timers/promises';
import { getRebuildProgress, rebuildReadModels, type RebuildProgress } from '@sanaga/contracts';
import type { Bus } from '@sanaga/messaging';
import { Failure } from '../failure.js';

const POLL_MS = 1_000;
const MAX_POLLS = 24 * 3_600;

const describe = ({ state, percent }: RebuildProgress): string =>
  state === 'waiting' ? 'Waiting for every service to answer…' : `${percent}%`;

/** The service does the work, so interrupting the command leaves it running. */
export async function rebuild(bus: Bus): Promise<void> {
  let progress = await bus.call(rebuildReadModels, null);
  for (let poll = 0, shown = ''; progress.state !== 'done'; poll++) {
    if (poll === MAX_POLLS) throw new Failure('The rebuild is still going on.');
    if (describe(progress) !== shown) console.error((shown = describe(progress)));
    await delay(POLL_MS);
    progress = await bus.call(getRebuildProgress, null);
  }
  console.log(`The read models were rebuilt from ${progress.eventsReplayed} events.`);
  if (progress.eventsParked > 0) {
    throw new Failure(`${progress.eventsParked} of them failed: see \`sanaga events parked\`.`);
  }
}

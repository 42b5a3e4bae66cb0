import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { BooksReport } from '@sanaga/contracts';
import { DataFolder, shutDown, startTestStack, step } from '@sanaga/local-stack';
import { eventually, sql, stack } from '@sanaga/testing';
import { untilApplied } from '../applied-events.js';
import { backupOf, folderOf, writePart, type Recording } from '../fixture.js';
import { clockMovedBy } from '../moved-clock.js';
import { sanaga } from '../sanaga.js';
import { Market } from './market.js';
import { takeReadings } from './readings.js';
import { leaveEveryState, leaveOtherRecords } from './states.js';
import { stopWithUnappliedEvents } from './unapplied-events.js';

/** The fixture is old from its first day, so a test that depends on the date fails at once. */
const AGE_DAYS = 100;
/** Far from midnight, when due dates and the analytics' periods move. */
const HOUR_UTC = 10;
/** The analytics' totals follow their events by a job. */
const TOTALS_LAG_MS = 6_000;

export async function recordRelease(release: string): Promise<void> {
  assert(!existsSync(folderOf(release)), `${folderOf(release)} exists. Delete it to record again.`);
  const offsetMs = new Date().setUTCHours(HOUR_UTC - AGE_DAYS * 24, 0, 0, 0) - Date.now();
  Object.assign(process.env, clockMovedBy(offsetMs));
  const description = await startTestStack([], (_server, report) => void shutDown(1, report));
  process.env.SANAGA_TEST_STACK = JSON.stringify(description);

  const market = await Market.open();
  await step('Selling', () => leaveEveryState(market));
  const others = await leaveOtherRecords(market);
  await step('Stopping in mid-work', () => stopWithUnappliedEvents(market));
  const stoppedAt = new Date(Date.now() + offsetMs).toISOString();
  const backup = await sanaga(stack.operatorEnvironment, 'backup', DataFolder.temporary().path);

  await step('Letting the release catch up', () => catchUp(market));
  const { emails, sales } = market;
  const readings = await takeReadings(market, others.draftId);
  const recording: Recording = { stoppedAt, emails, sales, ...others, readings };

  cpSync(backup, backupOf(release), { recursive: true });
  writePart(release, 'recording', recording);
  writePart(release, 'openapi', JSON.parse(readFileSync('docs/openapi.json', 'utf8')));
  console.log(`Saved ${Object.keys(sales).length} sales and ${readings.length} answers.`);
}

async function catchUp({ people }: Market): Promise<void> {
  await Promise.all(stack.services.map((service) => stack.start(service)));
  await eventually(async () => {
    assert.deepEqual(await sql('requests', `SELECT id FROM claims WHERE state = 'reserved'`), []);
  });
  await untilApplied();
  await delay(TOTALS_LAG_MS);
  assert.deepEqual((await people.admin.get<BooksReport>('/admin/books/check')).problems, []);
}

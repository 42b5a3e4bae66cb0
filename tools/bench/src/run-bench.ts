import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { step } from '@sanaga/local-stack';
import { inWorkspace } from '@sanaga/local-stack/toolkit';
import { DataSet } from './data/data-set.js';
import { Shop } from './data/shop.js';
import { measureGrowth } from './growth/measure-growth.js';
import { Rounds } from './load/rounds.js';
import type { Options } from './options.js';
import { measureLive } from './parts/live.js';
import { measurePaidOrders } from './parts/paid-orders.js';
import { measureRead } from './parts/read.js';
import { measureWrite } from './parts/write.js';
import { enableProfiles } from './processes/profiles.js';
import { reportPeakMemory } from './processes/usage.js';
import { heading } from './report.js';

const FIGURES_FILE = inWorkspace('tmp/bench.json');

async function openSmall({ only, data, requests }: Options): Promise<DataSet | undefined> {
  return only.includes('growth') ? DataSet.open(data, Math.round(requests / 10)) : undefined;
}

async function prepare(options: Options): Promise<void> {
  await (await openSmall(options))?.close();
  await DataSet.open(options.data, options.requests);
}

async function measure(options: Options): Promise<void> {
  const { only, data, requests } = options;
  if (options.profile) enableProfiles();
  const small = await openSmall(options);
  const large = await DataSet.open(data, requests);
  const machine = `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, Node.js ${process.version}`;
  heading(`${requests.toLocaleString('en')} requests, on ${machine}`);

  const growthRatio = small && (await measureGrowth(small, large, options.rounds));
  await small?.close();

  const [shop, rounds] = [await Shop.open(large), new Rounds(large, options)];
  const readRatio = only.includes('read') ? await measureRead(large, rounds) : undefined;
  const writeRatio = only.includes('write') ? await measureWrite(shop, rounds) : undefined;
  if (only.includes('live')) await measureLive(shop, options);
  const paidOrdersPerSecond = only.includes('orders')
    ? await measurePaidOrders(shop, rounds)
    : undefined;
  reportPeakMemory(large);

  await step('\nChecking the books', () => large.sanaga('check-books'));
  const figures = { readRatio, writeRatio, paidOrdersPerSecond, growthRatio };
  writeFileSync(FIGURES_FILE, `${JSON.stringify(figures, null, 2)}\n`);
  console.log(`\n${FIGURES_FILE}: ${JSON.stringify(figures)}`);
}

export const runBench = (options: Options): Promise<void> =>
  options.prepare ? prepare(options) : measure(options);

import assert from 'node:assert/strict';
import type { ById, Page } from '@sanaga/contracts';
import type { DataSet } from '../data/data-set.js';
import { busiest } from '../data/people.js';
import { startFloor } from '../floor/floor.js';
import { CONNECTIONS, type Client, type User } from '../load/client.js';
import { drive } from '../load/drive.js';
import { reportRate, type Rounds } from '../load/rounds.js';
import { figure, heading, inMs, toHundredths } from '../report.js';
import { median, percentile } from '../statistics.js';

const PAGE_SIZE = 20;
const PATH = `/requests?limit=${PAGE_SIZE}`;

async function idsOf(client: Client, reader: User): Promise<string[]> {
  return (await client.get<Page<ById>>(reader, PATH)).items.map(({ id }) => id);
}

export async function measureRead(dataSet: DataSet, rounds: Rounds): Promise<number> {
  heading(`My ${PAGE_SIZE} newest requests`);
  const readers = await busiest(dataSet, 'customer', CONNECTIONS);
  const floor = await startFloor(dataSet);
  for (const reader of readers) {
    const ids = await idsOf(dataSet.gateway, reader);
    assert.equal(ids.length, PAGE_SIZE, 'Too few customers have a full page of requests');
    assert.deepEqual(await idsOf(floor.client, reader), ids, 'The floor reads other rows');
  }
  await dataSet.backlog.idle();

  const through = (client: Client) => (seconds: number) =>
    drive(readers, seconds, (reader) => client.skim(reader, PATH));
  const results = await rounds.run('read', through(dataSet.gateway), through(floor.client));
  await floor.server.stop();

  const ratio = reportRate('Product', results.product) / reportRate('Floor', results.floor);
  const p99Ms = median(results.product.map(({ durationsMs }) => percentile(durationsMs, 99)));
  figure('Ratio', ratio.toFixed(2), ['at least 0.3', ratio >= 0.3]);
  figure('p99', inMs(p99Ms));
  return toHundredths(ratio);
}

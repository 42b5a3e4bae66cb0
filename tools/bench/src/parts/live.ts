import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { waitUntil } from '@sanaga/local-stack';
import pLimit from 'p-limit';
import { busiest } from '../data/people.js';
import type { Shop } from '../data/shop.js';
import type { User } from '../load/client.js';
import { drive, perSecond } from '../load/drive.js';
import { OpenStream } from '../load/open-stream.js';
import type { Options } from '../options.js';
import { figure, heading, inMs } from '../report.js';
import { median, percentile } from '../statistics.js';
import { MAX_ORDERS_PER_SECOND } from './paid-orders.js';

const STREAMS = 1_000;
const AGENT_STREAMS = 200;
const OPENED_AT_ONCE = 16;
/** Longer than the gateway trusts a user's rights, so that each stream is checked again. */
const QUIET_MS = 3_200;
const HINT_TIMEOUT_MS = 30_000;

/** A small data set has fewer people than streams: they then open several each. */
function openStreams(shop: Shop, users: User[], count: number): Promise<OpenStream[]> {
  const { gatewayUrl } = shop.dataSet.stack.description;
  const repeated = Array.from({ length: Math.ceil(count / users.length) }, () => users).flat();
  return pLimit(OPENED_AT_ONCE).map(repeated.slice(0, count), (user) =>
    OpenStream.open(gatewayUrl, user),
  );
}

/** An admin confirms a payment: its customer must hear of it, and every agent of the new offer. */
async function timeOneChange(shop: Shop, customer: OpenStream, agents: OpenStream[]) {
  const [shopper] = shop.shoppers;
  const payment = await shop.pay(shopper, await shop.submit(shopper));
  await delay(QUIET_MS);
  const changedAtMs = performance.now();
  await shop.confirm(payment);

  const delaysMs = (streams: OpenStream[], topic: string) =>
    streams.flatMap((stream) => stream.heardSince(changedAtMs, topic).slice(0, 1));
  const all = () => [
    ...delaysMs([customer], 'requests'),
    ...delaysMs(agents, 'available-requests'),
  ];
  assert(await waitUntil(() => all().length > agents.length, HINT_TIMEOUT_MS), 'A hint was lost');
  return { customerMs: median(delaysMs([customer], 'requests')), p95Ms: percentile(all(), 95) };
}

/** Each hint makes a browser refetch what it shows of that topic. */
async function countHintsOfBurst(shop: Shop, streams: OpenStream[], seconds: number) {
  await shop.stockFiles(seconds * MAX_ORDERS_PER_SECOND);
  await delay(QUIET_MS);
  const beganAtMs = performance.now();
  const burst = await drive(shop.shoppers, seconds, (shopper) => shop.sell(shopper));
  const counts = streams.map((stream) => stream.heardSince(beganAtMs, 'available-requests').length);
  const hints = counts.reduce((sum, count) => sum + count, 0);
  const burstSeconds = burst.elapsedMs / 1000;
  figure(
    'A burst of paid orders',
    `${burst.durationsMs.length}, ${perSecond(burst).toFixed(0)} a second`,
  );
  figure('Refetches of the pool, by one agent', `at most ${Math.max(...counts)}`);
  figure(
    'Refetches of the pool, by all',
    `${hints}, ${(hints / burstSeconds).toFixed(0)} a second`,
  );
}

export async function measureLive(shop: Shop, { rounds, seconds }: Options): Promise<void> {
  heading(`From a change to another user's stream, with ${STREAMS} open`);
  const { dataSet, shoppers } = shop;
  const bystanders = STREAMS - AGENT_STREAMS - 1;
  const agents = await openStreams(
    shop,
    await busiest(dataSet, 'agent', AGENT_STREAMS),
    AGENT_STREAMS,
  );
  const others = await openStreams(
    shop,
    await busiest(dataSet, 'customer', bystanders),
    bystanders,
  );
  const customer = await OpenStream.open(dataSet.stack.description.gatewayUrl, shoppers[0]);
  const streams = [customer, ...agents, ...others];
  await shop.stockFiles(MAX_ORDERS_PER_SECOND);
  await dataSet.backlog.idle();

  await countHintsOfBurst(shop, streams, seconds);
  await dataSet.backlog.idle();
  const changes = [];
  for (let round = 0; round < rounds; round++) {
    changes.push(await timeOneChange(shop, customer, agents));
  }
  assert(
    streams.every(({ isOpen }) => isOpen),
    'The gateway ended a stream',
  );
  for (const stream of streams) stream.close();

  const p95Ms = median(changes.map((change) => change.p95Ms));
  figure('To its customer', inMs(median(changes.map(({ customerMs }) => customerMs))));
  figure(`To ${AGENT_STREAMS} agents too, p95`, inMs(p95Ms));
}

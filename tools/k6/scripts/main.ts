import execution from 'k6/execution';
import { Counter, Rate } from 'k6/metrics';
import {
  ADMIN,
  AGENTS,
  CUSTOMERS,
  nth,
  signedIn,
  stillSignedIn,
  TOWNS,
  type Tokens,
} from './accounts.ts';
import { BASKETS, MOST_JOBS } from './baskets.ts';
import { checkEarnings, tallyOf, type Tally } from './earnings.ts';
import { confirmReceipt, fulfil, RIVALS, topUpIfLow } from './journeys/fulfilment.ts';
import { order, pay } from './journeys/ordering.ts';
import { browse, followOrders, lookForWork, watchTheBackOffice } from './journeys/reading.ts';
import { phaseAt } from './profiles.ts';

export { options } from './profiles.ts';

/** Enough for a full race for the last job, after each earlier one has taken an agent. */
const AGENTS_PER_SALE = Math.min(AGENTS.length, RIVALS + MOST_JOBS - 1);

const journeysCompleted = new Rate('journeys_completed');
const salesDelivered = new Counter('sales_delivered');

interface Outset {
  tokens: Tokens;
  tallies: [agent: string, tally: Tally][];
}

export function setup(): Outset {
  const tokens: Tokens = {};
  stillSignedIn(tokens, ADMIN);
  // A threshold on a counter that was never touched would pass.
  salesDelivered.add(0);
  return { tokens, tallies: AGENTS.map((email) => [email, tallyOf(stillSignedIn(tokens, email))]) };
}

export function teardown({ tokens, tallies }: Outset): void {
  for (const [email, before] of tallies) checkEarnings(stillSignedIn(tokens, email), before);
}

/** k6 only logs an error that ends an iteration, so it is counted here to fail the run. */
const journey =
  (steps: (tokens: Tokens, turn: number) => void) =>
  ({ tokens }: Outset): void => {
    execution.vu.metrics.tags.phase = phaseAt(execution.scenario.progress);
    try {
      steps(tokens, execution.scenario.iterationInTest);
      journeysCompleted.add(true);
    } catch (error) {
      journeysCompleted.add(false);
      throw error;
    }
  };

export const visitor = journey(browse);

export const customer = journey((_, turn) => followOrders(signedIn(nth(CUSTOMERS, turn))));

export const agent = journey((tokens) =>
  lookForWork(stillSignedIn(tokens, nth(AGENTS, execution.vu.idInTest))),
);

export const admin = journey((tokens) => watchTheBackOffice(stillSignedIn(tokens, ADMIN)));

export const sale = journey((tokens, turn) => {
  const buyer = signedIn(nth(CUSTOMERS, turn));
  const approver = stillSignedIn(tokens, ADMIN);
  const agents = Array.from({ length: AGENTS_PER_SALE }, (_, place) =>
    stillSignedIn(tokens, nth(AGENTS, execution.vu.idInTest + place)),
  );
  const basket = nth(BASKETS, turn);
  const placed = order(buyer, basket, (place) => nth(TOWNS, turn + place));
  pay(buyer, approver, placed);
  const winners = fulfil(placed, agents);
  confirmReceipt(buyer, placed, basket);
  salesDelivered.add(1);
  for (const winner of winners) topUpIfLow(winner, approver);
});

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
import { checkEarnings, tallyOf, type Tally } from './earnings.ts';
import { deliver, raceToClaim, topUpIfLow } from './journeys/fulfilment.ts';
import { order, pay } from './journeys/ordering.ts';
import { browse, followOrders, lookForWork, watchTheBackOffice } from './journeys/reading.ts';
import { phaseAt } from './profiles.ts';

export { options } from './profiles.ts';

const RIVALS = 3;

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
  const rivals = Array.from({ length: RIVALS }, (_, place) =>
    stillSignedIn(tokens, nth(AGENTS, execution.vu.idInTest + place)),
  );
  const request = order(buyer, nth(TOWNS, turn));
  pay(buyer, approver, request);
  const winner = raceToClaim(rivals, request);
  deliver(winner, buyer, request);
  salesDelivered.add(1);
  topUpIfLow(winner, approver);
});

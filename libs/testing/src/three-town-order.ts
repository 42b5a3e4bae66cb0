// Two certificates from Bafoussam and two from Dschang, legalised in Yaoundé and sent to France.
import assert from 'node:assert/strict';
import type { OrderDetails, OrderRequest } from '@sanaga/contracts';
import { newAgent, type TestUser } from './accounts.js';
import { certifyJob, claimJob, confirmArrivals, sendParcels } from './job-steps.js';
import { orderCertificates, payOrder } from './orders.js';

export const THREE_TOWN_STAGES = [
  'unpaid',
  'paid',
  /** Bafoussam and Dschang have agents. */
  'claimed',
  /** The certificates are certified and Yaoundé has an agent, so both hand-overs are ready. */
  'certified',
  'handed_over',
  /** Yaoundé has the papers, and can start. */
  'arrived',
  'legalised',
  'shipped',
  'delivered',
] as const;
type Stage = (typeof THREE_TOWN_STAGES)[number];

/** A town's agent, and the first request of its job as it was when the order was placed. */
interface TownWork {
  agent: TestUser;
  request: OrderRequest;
}

export interface ThreeTownOrder {
  customer: TestUser;
  order: OrderDetails;
  path: string;
  bafoussam: TownWork;
  dschang: TownWork;
  yaounde: TownWork;
  stage: Stage;
}

type JobStep = (agent: TestUser, request: OrderRequest) => Promise<void>;

async function by(towns: TownWork[], step: JobStep): Promise<void> {
  await Promise.all(towns.map(({ agent, request }) => step(agent, request)));
}

const STEPS: Record<Exclude<Stage, 'unpaid'>, (sale: ThreeTownOrder) => Promise<unknown>> = {
  paid: ({ customer, order }) => payOrder(customer, order),
  claimed: ({ bafoussam, dschang }) => by([bafoussam, dschang], claimJob),
  async certified({ bafoussam, dschang, yaounde }) {
    await by([bafoussam, dschang], certifyJob);
    await by([yaounde], claimJob);
  },
  handed_over: ({ bafoussam, dschang }) => by([bafoussam, dschang], sendParcels),
  arrived: ({ yaounde }) => by([yaounde], confirmArrivals),
  legalised: ({ yaounde }) => by([yaounde], certifyJob),
  shipped: ({ yaounde }) => by([yaounde], sendParcels),
  delivered: ({ yaounde }) => by([yaounde], confirmArrivals),
};

/** Takes it from `sale.stage` on to `target`. A test that did a step itself sets `stage` first. */
export async function advanceOrder(sale: ThreeTownOrder, target: Stage): Promise<ThreeTownOrder> {
  const ahead = THREE_TOWN_STAGES.slice(
    THREE_TOWN_STAGES.indexOf(sale.stage) + 1,
    THREE_TOWN_STAGES.indexOf(target) + 1,
  );
  for (const stage of ahead) if (stage !== 'unpaid') await STEPS[stage](sale);
  return { ...sale, stage: target, order: await sale.customer.get<OrderDetails>(sale.path) };
}

/** A new customer's order of 196,000 XAF, and three new agents with 10,000 XAF of credit each. */
export async function threeTownOrderAt(stage: Stage): Promise<ThreeTownOrder> {
  const towns = ['Bafoussam', 'Bafoussam', 'Dschang', 'Dschang'];
  const { customer, order, path } = await orderCertificates(towns, 'courier', {
    isLegalised: true,
  });
  const workIn = async (town: string): Promise<TownWork> => {
    const request = order.requests.find((each) => each.town === town);
    assert(request, `The order has nothing in ${town}`);
    return { request, agent: await newAgent({ creditFrancs: 10_000 }) };
  };
  const [bafoussam, dschang, yaounde] = await Promise.all([
    workIn('Bafoussam'),
    workIn('Dschang'),
    workIn('Yaoundé'),
  ]);
  const sale = { customer, order, path, bafoussam, dschang, yaounde };
  return advanceOrder({ ...sale, stage: 'unpaid' }, stage);
}

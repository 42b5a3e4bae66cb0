import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import type { RequestDetails } from '@sanaga/contracts';
import { Dice } from '@sanaga/history';
import {
  advance,
  eventually,
  newAgent,
  newCustomer,
  reportPayment,
  sharedAdmin,
  unpaidRequest,
  type TestUser,
} from '@sanaga/testing';
import type { CallLog } from './call-log.js';
import { PatientUser } from './patient-user.js';

const STALLS = 3;
const MAX_SALES_PER_STALL = 300;
/** Leaves two cores the time to restart processes while sales go on. */
const MAX_PAUSE_MS = 3_000;
const POLL_MS = 250;
const CANCELLED_ONE_IN = 5;
/** Outlasts the longest outage. */
const PATIENCE_MS = 150_000;

export const CREDIT_FRANCS = 100_000;

/** Every step of it was acknowledged. */
export interface Sale {
  id: string;
  ending: 'confirmed' | 'cancelled';
}

/** A customer and an agent who make one sale after another. */
export interface Stall {
  customer: TestUser;
  agent: TestUser;
  sales: Sale[];
}

export class Market {
  /** Why a stall gave up. */
  readonly errors: string[] = [];
  private isOpen = true;
  private readonly trading: Promise<unknown>;

  private constructor(
    readonly stalls: Stall[],
    readonly admin: TestUser,
    seed: string,
  ) {
    this.trading = Promise.all(
      stalls.map((stall, index) =>
        this.trade(stall, new Dice(`${seed} stall ${index}`)).catch((error: unknown) =>
          this.errors.push(String(error)),
        ),
      ),
    );
  }

  static async open(seed: string, log: CallLog): Promise<Market> {
    const newStall = async (): Promise<Stall> => ({
      customer: new PatientUser(await newCustomer(), log),
      agent: new PatientUser(await newAgent({ creditFrancs: CREDIT_FRANCS }), log),
      sales: [],
    });
    const stalls = await Promise.all(Array.from({ length: STALLS }, newStall));
    return new Market(stalls, new PatientUser(await sharedAdmin(), log), seed);
  }

  get sales(): Sale[] {
    return this.stalls.flatMap(({ sales }) => sales);
  }

  async nextSale(): Promise<void> {
    const before = this.sales.length;
    await eventually(
      () => assert(this.sales.length > before, `Sales have stopped. ${this.errors.join('\n')}`),
      60_000,
    );
  }

  /** Lets the sales in progress end. */
  async close(): Promise<void> {
    this.isOpen = false;
    await this.trading;
  }

  private async trade(stall: Stall, dice: Dice): Promise<void> {
    while (this.isOpen && stall.sales.length < MAX_SALES_PER_STALL) {
      const ending = dice.chance(1 / CANCELLED_ONE_IN) ? 'cancelled' : 'confirmed';
      stall.sales.push({ id: await this.sell(stall, ending), ending });
      await delay(dice.between(0, MAX_PAUSE_MS));
    }
  }

  private async sell({ customer, agent }: Stall, ending: Sale['ending']): Promise<string> {
    const request = await unpaidRequest(customer);
    const path = `/requests/${request.id}`;
    const payment = await reportPayment(customer, request);
    await this.admin.post(`/admin/payments/${payment.id}/approve`);
    const paid = await eventually(async () => {
      await delay(POLL_MS);
      const seen = await customer.get<RequestDetails>(path);
      assert.equal(seen.paymentStatus, 'held', `The payment of ${request.id} never arrived`);
      return seen;
    }, PATIENCE_MS);

    await advance(agent, paid, ending === 'cancelled' ? 'agent_assigned' : 'shipped');
    await customer.post(`${path}/${ending === 'cancelled' ? 'cancel' : 'confirm-receipt'}`);
    return request.id;
  }
}

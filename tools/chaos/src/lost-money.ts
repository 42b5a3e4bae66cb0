import assert from 'node:assert/strict';
import type { ById, EarningsSummary } from '@sanaga/contracts';
import {
  askedPayout,
  becomes,
  paidThrough,
  refundBecomes,
  sandbox,
  type ApiClient,
  type TestUser,
} from '@sanaga/testing';

type Sale = Awaited<ReturnType<typeof paidThrough>>;

export interface Restored {
  sandboxUrl: string;
  signIn: (user: TestUser) => Promise<ApiClient>;
  sanaga: (...args: string[]) => Promise<string>;
}

/** Refunds and payouts that leave after the backup, so that the restored books still owe them. */
export class LostMoney {
  private constructor(
    private readonly sales: Record<'byMtn' | 'byCard' | 'forgotten' | 'unsent', Sale>,
    private readonly asked: Awaited<ReturnType<typeof askedPayout>>,
  ) {}

  static async prepare(): Promise<LostMoney> {
    const sales = {
      byMtn: await paidThrough('mtn_mobile_money'),
      byCard: await paidThrough('card'),
      forgotten: await paidThrough('mtn_mobile_money'),
      unsent: await paidThrough('mtn_mobile_money'),
    };
    return new LostMoney(sales, await askedPayout());
  }

  async send(admin: TestUser): Promise<void> {
    const { byMtn, byCard, forgotten } = this.sales;
    for (const sale of [byMtn, byCard, forgotten]) {
      await sale.customer.post(`${sale.path}/cancel`);
      await refundBecomes(sale.customer, sale.request, 'completed');
    }
    const { agent, path } = this.asked;
    await admin.post(`${path}/approve`);
    await becomes(agent, '/agent/payouts', { status: 'paid' });
    const { id } = await agent.post<ById>('/agent/payouts', { amountCents: 400_000 });
    await admin.post(`/admin/payouts/${id}/approve`);
    await becomes(agent, '/agent/payouts', { id, status: 'paid' });
  }

  async check({ sandboxUrl, signIn, sanaga }: Restored): Promise<string> {
    await sandbox(`${sandboxUrl}/records`, (await sandbox('/records')) as object);
    const countSent = async () => {
      const lists = ['mtn', 'stripe'].map((name) => sandbox(`${sandboxUrl}/${name}/sent`));
      return (await Promise.all(lists)).flat().length;
    };
    const sentBefore = await countSent();

    // Two refunds fall due a second time, and one for the first time.
    const { byMtn, byCard, unsent } = this.sales;
    for (const { customer, path } of [byMtn, byCard, unsent]) {
      await (await signIn(customer)).post(`${path}/cancel`);
    }
    await sanaga('outgoing', 'review');
    assert.equal(await countSent(), sentBefore, 'Money left before the release');

    await sanaga('outgoing', 'release');
    for (const { customer, request } of Object.values(this.sales)) {
      await refundBecomes(await signIn(customer), request, 'completed');
    }
    assert.equal(await countSent(), sentBefore + 1, 'Money left twice');
    const agent = await signIn(this.asked.agent);
    const earnings = await agent.get<EarningsSummary>('/agent/earnings/summary');
    assert.deepEqual([earnings.availableCents, earnings.reservedCents], [0, 0]);
    return `${sentBefore} refunds and payouts from after the backup were booked, and none sent again`;
  }
}

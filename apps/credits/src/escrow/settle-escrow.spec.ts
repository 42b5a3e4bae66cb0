import { randomUUID } from 'node:crypto';
import { requestSettled } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';
import {
  certificatesPaidThrough,
  deliverEvent,
  eventually,
  francsMovedBy,
  francsOwedBack,
  newCustomer,
  recordedEvents,
  reportPayment,
  saleAt,
  sharedAdmin,
  sql,
  unpaidRequest,
} from '@sanaga/testing';

describe('settling an escrow', () => {
  it('owes the agent 31,250 and the platform 3,750 of 25,000 plus 10,000 shipping', async () => {
    const { customer, agent, request } = await saleAt('shipped');

    await customer.post(`/requests/${request.id}/confirm-receipt`);

    await eventually(async () =>
      expect(await agent.get('/agent/credits')).toMatchObject({
        earningsCents: toCents(31_250),
        balanceCents: toCents(2_700),
      }),
    );
    expect(await francsMovedBy(request)).toEqual({
      cash: -35_000,
      earnings: 31_250,
      platform_share: 3_750,
      credit: -300,
      fees: 300,
    });
    expect(
      await sql('credits', 'SELECT * FROM commission_records WHERE id = $1', [request.id]),
    ).toMatchObject([
      {
        agent_id: agent.id,
        status: 'pending',
        shipping_cents: '1000000',
        commission_cents: '375000',
        allowance_cents: '1750000',
        platform_cents: '375000',
      },
    ]);
  });

  it('owes everything back on a cancellation, and returns the fee', async () => {
    const { customer, request } = await saleAt('agent_assigned');

    await customer.post(`/requests/${request.id}/cancel`);

    await eventually(async () =>
      expect(await francsMovedBy(request)).toEqual({ cash: -35_000, refunds_owed: 35_000 }),
    );
    expect(await francsOwedBack(request)).toEqual({ settlement: 35_000 });
  });

  it('carries a settlement out once, even if it is published as a new event', async () => {
    const { customer, order } = await certificatesPaidThrough('orange_money', ['Douala', 'Douala']);
    await customer.post(`/requests/${order.requests[1].id}/cancel`);
    const [{ data }] = await recordedEvents([requestSettled], [order.id]);

    await deliverEvent('credits', requestSettled, order.id, data);
    await deliverEvent('credits', requestSettled, order.id, data);

    expect(await francsMovedBy(order)).toEqual({
      cash: -50_000,
      escrow: 25_000,
      refunds_owed: 25_000,
    });
  });

  it('reads a settlement of version 1, which closes the request’s own bill', async () => {
    const customer = await newCustomer();
    const request = await unpaidRequest(customer);
    const payment = await reportPayment(customer, request);
    const data = { requestId: request.id, customerId: customer.id, release: null };

    await deliverEvent('credits', { ...requestSettled, schemaVersion: 1 }, request.id, data);
    await (await sharedAdmin()).post(`/admin/payments/${payment.id}/approve`);

    expect(await francsOwedBack(request)).toEqual({ late_payment: 35_000 });
  });

  it('pays for a parcel that no customer paid from the platform’s share', async () => {
    const { customer, agent, request } = await saleAt('agent_assigned');
    const split = {
      shippingCents: 300_000,
      commissionCents: 0,
      allowanceCents: 0,
      platformCents: -300_000,
    };
    const release = { id: randomUUID(), requestId: request.id, agentId: agent.id, split, from: [] };

    await deliverEvent('credits', requestSettled, request.id, {
      id: randomUUID(),
      orderId: request.id,
      customerId: customer.id,
      releases: [release],
      refunds: [],
    });

    expect(await francsMovedBy(request)).toMatchObject({
      escrow: 35_000,
      earnings: 3_000,
      platform_share: -3_000,
    });
    expect(await agent.list('/agent/earnings')).toMatchObject([
      { id: release.id, requestId: request.id, totalCents: 300_000 },
    ]);
  });

  it('closes one that was never funded, so that a late payment is owed back', async () => {
    const customer = await newCustomer();
    const request = await unpaidRequest(customer);
    const payment = await reportPayment(customer, request);
    await customer.post(`/requests/${request.id}/cancel`);
    await eventually(async () =>
      expect(
        await sql('credits', 'SELECT FROM escrows WHERE bill_id = $1', [request.id]),
      ).toHaveLength(1),
    );

    await (await sharedAdmin()).post(`/admin/payments/${payment.id}/approve`);

    expect(await francsMovedBy(request)).toEqual({ cash: -35_000, refunds_owed: 35_000 });
    expect(await francsOwedBack(request)).toEqual({ late_payment: 35_000 });
  });
});

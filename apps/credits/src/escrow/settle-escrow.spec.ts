import { requestSettled, type ById, type EventOf } from '@sanaga/contracts';
import { splitEscrow, toCents } from '@sanaga/domain';
import {
  deliverEvent,
  eventually,
  francsMovedBy,
  francsOwedBack,
  newCustomer,
  reportPayment,
  saleAt,
  sharedAdmin,
  sql,
  unpaidRequest,
} from '@sanaga/testing';

const SHARES = { commissionPercent: 15, platformPercent: 15 };

const settle = (
  request: ById,
  customer: ById,
  release: EventOf<typeof requestSettled>['data']['release'],
) =>
  deliverEvent('credits', requestSettled, request.id, {
    requestId: request.id,
    customerId: customer.id,
    totalCents: toCents(35_000),
    release,
  });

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

  it('owes back what a partial release leaves, and ignores any later settlement', async () => {
    const { customer, agent, request } = await saleAt('shipped');
    const split = splitEscrow(toCents(20_000), toCents(10_000), SHARES);

    await settle(request, customer, { agentId: agent.id, split });
    await settle(request, customer, { agentId: agent.id, split });
    await settle(request, customer, null);

    expect(await francsMovedBy(request)).toMatchObject({ earnings: 18_500, platform_share: 1_500 });
    expect(await francsOwedBack(request)).toEqual({ settlement: 15_000 });
    // Ends the request in its own service too, so that the books agree for other tests.
    await customer.post(`/requests/${request.id}/confirm-receipt`);
  });

  it('closes one that was never funded, so that a late payment is owed back', async () => {
    const customer = await newCustomer();
    const request = await unpaidRequest(customer);
    const payment = await reportPayment(customer, request);
    await customer.post(`/requests/${request.id}/cancel`);
    await eventually(async () =>
      expect(
        await sql('credits', 'SELECT FROM escrows WHERE request_id = $1', [request.id]),
      ).toHaveLength(1),
    );

    await (await sharedAdmin()).post(`/admin/payments/${payment.id}/approve`);

    expect(await francsMovedBy(request)).toEqual({ cash: -35_000, refunds_owed: 35_000 });
    expect(await francsOwedBack(request)).toEqual({ late_payment: 35_000 });
  });
});

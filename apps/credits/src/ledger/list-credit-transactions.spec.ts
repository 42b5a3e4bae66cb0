import { eventually, newAgent, saleAt, topUp } from '@sanaga/testing';

const LIST = '/agent/credit-transactions';

test('an agent sees each change to their own credit, newest first, with the balance after it', async () => {
  const { agent, customer, request } = await saleAt('agent_assigned');
  await customer.post(`/requests/${request.id}/cancel`);

  await eventually(async () => {
    expect(await agent.list(LIST)).toMatchObject([
      { kind: 'claim_fee_return', amountCents: 30_000, balanceAfterCents: 300_000 },
      {
        kind: 'claim_fee',
        amountCents: -30_000,
        balanceAfterCents: 270_000,
        requestId: request.id,
      },
      { kind: 'deposit', amountCents: 300_000, balanceAfterCents: 300_000, requestId: null },
    ]);
  });
});

test('the balances of simultaneous deposits follow each other across pages', async () => {
  const agent = await newAgent({ creditFrancs: 0 });
  await Promise.all(Array.from({ length: 4 }, () => topUp(agent, 10)));

  const first = await agent.get(`${LIST}?limit=2`);
  const second = await agent.get(`${LIST}?limit=2&cursor=${first.nextCursor}`);

  const balances = [...first.items, ...second.items].map((item) => item.balanceAfterCents);
  expect(balances).toEqual([4_000, 3_000, 2_000, 1_000]);
  expect(second.nextCursor).toBeNull();
  expect((await agent.send(`GET ${LIST}?cursor=x`)).body.errors.cursor.code).toBe('invalid_cursor');
});

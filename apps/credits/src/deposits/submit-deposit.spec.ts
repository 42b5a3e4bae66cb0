import { randomUUID } from 'node:crypto';
import { newAgent, newCustomer, newTransfer, sharedAdmin, tally } from '@sanaga/testing';

const newDeposit = (changes = {}) => ({ ...newTransfer(), amountCents: 500_000, ...changes });
const brokeAgent = () => newAgent({ creditFrancs: 0 });

describe('submitting a deposit', () => {
  it('files it as pending and credits nothing, whatever the body claims', async () => {
    const agent = await brokeAgent();
    const body = newDeposit({ phoneNumber: '6 71 23 45 67', status: 'approved' });

    const deposit = await agent.post('/agent/deposits', body);

    expect(deposit).toMatchObject({
      agentId: agent.id,
      status: 'pending',
      amountCents: 500_000,
      receivedCents: null,
      phoneNumber: '+237671234567',
    });
    expect(await agent.get('/agent/credits')).toEqual({
      balanceCents: 0,
      earningsCents: 0,
      minDepositCents: 1_000,
      maxDepositCents: 10_000_000,
    });
  });

  it('makes one deposit of a repeated one, and refuses its key for another body', async () => {
    const agent = await brokeAgent();
    const [body, key] = [newDeposit(), { 'idempotency-key': randomUUID() }];

    const first = await agent.send('POST /agent/deposits', body, key);
    const repeat = await agent.send('POST /agent/deposits', body, key);
    const other = await agent.send('POST /agent/deposits', { ...body, amountCents: 1_000 }, key);

    expect([first.status, repeat.status, other.status]).toEqual([201, 201, 422]);
    expect(repeat.body).toEqual(first.body);
    expect(await agent.list('/agent/deposits')).toEqual([first.body]);
  });

  it('takes 10 to 100,000 whole francs, and names the field otherwise', async () => {
    const agent = await brokeAgent();
    const outcomeOf = async (amountCents: number) => {
      const { status, body } = await agent.send(
        'POST /agent/deposits',
        newDeposit({ amountCents }),
      );
      return body.errors?.amountCents ?? status;
    };

    expect(await outcomeOf(900)).toMatchObject({ code: 'too_small', limit: 1_000 });
    expect(await outcomeOf(1_000)).toBe(201);
    expect(await outcomeOf(1_050)).toMatchObject({ code: 'invalid_amount' });
    expect(await outcomeOf(10_000_000)).toBe(201);
    expect(await outcomeOf(10_000_100)).toMatchObject({ code: 'too_large', limit: 10_000_000 });
  });

  it('lets 20 wait for review at a time, even when they come at once', async () => {
    const agent = await brokeAgent();
    const submit = () => agent.send('POST /agent/deposits', newDeposit());

    const answers = await Promise.all(Array.from({ length: 25 }, submit));

    expect(tally(answers)).toEqual({ 201: 20, too_many_pending_transfers: 5 });
    const [newest] = await agent.list('/agent/deposits');
    await (await sharedAdmin()).post(`/admin/deposits/${newest.id}/reject`);
    expect((await submit()).status).toBe(201);
  });

  it('is for agents only', async () => {
    const { body } = await (await newCustomer()).send('POST /agent/deposits', newDeposit());

    expect(body.code).toBe('active_agent_required');
  });

  it('shows agents their own deposits, page by page', async () => {
    const [agent, other] = await Promise.all([brokeAgent(), brokeAgent()]);
    const submitted = await Promise.all(
      [agent, agent, agent, other].map((sender) => sender.post('/agent/deposits', newDeposit())),
    );

    const first = await agent.get('/agent/deposits?limit=2');
    const last = await agent.get(`/agent/deposits?limit=2&cursor=${first.nextCursor}`);

    expect([first.items.length, last.items.length, last.nextCursor]).toEqual([2, 1, null]);
    expect([...first.items, ...last.items]).toEqual(expect.arrayContaining(submitted.slice(0, 3)));
  });
});

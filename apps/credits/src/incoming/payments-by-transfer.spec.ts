import { randomUUID } from 'node:crypto';
import {
  newAgent,
  newCustomer,
  newTransfer,
  sharedAdmin,
  tally,
  unpaidRequest,
  type TestUser,
} from '@sanaga/testing';

describe('a transaction reference', () => {
  let agent: TestUser;
  let customer: TestUser;
  let requestId: string;
  let reference: string;

  const deposit = (transactionReference: string, changes = {}) =>
    agent.send('POST /agent/deposits', {
      ...newTransfer(),
      amountCents: 1_000,
      transactionReference,
      ...changes,
    });
  const pay = (transactionReference: string) =>
    customer.send(`POST /requests/${requestId}/payments`, {
      ...newTransfer(),
      method: 'transfer',
      transactionReference,
    });

  beforeAll(async () => {
    [agent, customer] = await Promise.all([newAgent({ creditFrancs: 0 }), newCustomer()]);
  });

  beforeEach(async () => {
    requestId = (await unpaidRequest(customer)).id;
    reference = `PP260115.A${randomUUID().slice(0, 8).toUpperCase()}`;
  });

  it('is used once across deposits and payments, whatever its case and spaces', async () => {
    await deposit(reference);

    const { status, body } = await pay(reference.toLowerCase().replace('.', ' .\u00a0'));

    expect(status).toBe(409);
    expect(body).toMatchObject({
      code: 'reference_already_used',
      errors: { transactionReference: { code: 'already_used' } },
    });
  });

  it('is the same with the full stop that follows it in the SMS', async () => {
    await deposit(`${reference}.`);

    expect(tally([await pay(reference)])).toEqual({ reference_already_used: 1 });
  });

  it('goes to one of several simultaneous reports', async () => {
    const answers = await Promise.all([deposit, pay, deposit, pay].map((send) => send(reference)));

    expect(tally(answers)).toEqual({ 201: 1, reference_already_used: 3 });
  });

  it('is freed by a rejection, and not by an approval', async () => {
    const admin = await sharedAdmin();
    await admin.post(`/admin/payments/${(await pay(reference)).body.id}/reject`);

    const reuse = await deposit(reference);
    expect(reuse.status).toBe(201);

    await admin.post(`/admin/deposits/${reuse.body.id}/approve`);
    expect((await pay(reference)).body.code).toBe('reference_already_used');
  });

  it('may also exist at the other provider', async () => {
    await pay(reference);

    expect((await deposit(reference, { mobileProvider: 'orange_money' })).status).toBe(201);
  });

  it('cannot be made of invisible characters', async () => {
    const { body } = await deposit('\u200b');

    expect(body.errors).toMatchObject({ transactionReference: { code: 'required' } });
  });
});

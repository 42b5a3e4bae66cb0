import type { Payment } from '@sanaga/contracts';
import {
  answerProvider,
  becomes,
  newAgent,
  newCustomer,
  sandbox,
  startPayment,
  tally,
  uniqueWallet,
  unpaidRequest,
  type TestUser,
} from '@sanaga/testing';

const method = 'mtn_mobile_money';

async function newPayer(purpose: string): Promise<{ user: TestUser; path: string; body: object }> {
  if (purpose === 'top-up') {
    const user = await newAgent({ creditFrancs: 0 });
    return { user, path: '/agent/top-ups', body: { amountCents: 250_000 } };
  }
  const user = await newCustomer();
  return { user, path: `/requests/${(await unpaidRequest(user)).id}/payments`, body: {} };
}

test.each(['payment', 'top-up'])(
  'a %s sends no second MTN prompt, to any phone, until the first is over',
  async (purpose) => {
    const { user, path, body } = await newPayer(purpose);
    const phone = uniqueWallet();
    const prompt = (phoneNumber: string) =>
      user.send(`POST ${path}`, { ...body, method, phoneNumber });

    const answers = await Promise.all([phone, phone, phone].map(prompt));

    expect(tally(answers)).toEqual({ 201: 1, prompt_still_open: 2 });
    expect(String(await sandbox(`/mtn/phone?number=${phone}`)).match(/<form/g)).toHaveLength(1);
    expect(tally([await prompt(uniqueWallet())])).toEqual({ prompt_still_open: 1 });

    const first = answers.find(({ status }) => status === 201)?.body as Payment;
    await answerProvider(first, { decision: 'decline' });
    expect((await prompt(phone)).status).toBe(201);
  },
);

test.each(['card', 'orange_money'] as const)(
  'asking again to pay by %s leads to the page that is still open',
  async (byPage) => {
    const customer = await newCustomer();
    const request = await unpaidRequest(customer);
    const first = await startPayment(customer, request, byPage);
    expect(first.status).toBe('pending');

    expect(await startPayment(customer, request, byPage)).toEqual(first);

    await answerProvider(first, { decision: 'expire' });
    await becomes(customer, `/requests/${request.id}/payments`, { failure: 'expired' });
    expect((await startPayment(customer, request, byPage)).id).not.toBe(first.id);
  },
);

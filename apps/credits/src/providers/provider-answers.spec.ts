import type { ById, Payment } from '@sanaga/contracts';
import {
  answerProvider,
  becomes,
  eventually,
  newCustomer,
  sandbox,
  stack,
  startPayment,
  uniqueWallet,
  unpaidRequest,
  type TestUser,
} from '@sanaga/testing';

let customer: TestUser;
beforeAll(async () => {
  customer = await newCustomer();
});

const isLoggedAbout = ({ id }: ById, text: string) =>
  eventually(() => {
    const lines = stack.logs('credits').split('\n');
    expect(lines.filter((line) => line.includes(id)).join('\n')).toContain(text);
  });

const message = 'No account for awa@example.com or 237671234567 in this region';

test.each([
  ['card', 400, { error: { type: 'invalid_request_error', message } }],
  ['mtn_mobile_money', 500, { code: 'NOT_ALLOWED', message }],
  ['orange_money', 403, { code: 50, message: 'Access denied', description: message }],
])(
  'a refusal by %s is logged with its reason, less personal data',
  async (method, status, body) => {
    const [request, phoneNumber] = [await unpaidRequest(customer), uniqueWallet()];
    const mentions = [method === 'mtn_mobile_money' ? phoneNumber : request.id];
    await sandbox('/answers', { mentions, status, body });

    const path = `/requests/${request.id}/payments`;
    const payment = await customer.post<Payment>(path, { method, phoneNumber });

    expect(payment.failure).toBe('unavailable');
    await isLoggedAbout(payment, 'No account for [email] or [number] in this region');
  },
);

test('the reason why MTN failed a payment is logged', async () => {
  const payment = await startPayment(customer, await unpaidRequest(customer), 'mtn_mobile_money');

  await answerProvider(payment, { decision: 'decline' });

  await isLoggedAbout(payment, 'APPROVAL_REJECTED');
});

test('an answer without a status, or a firewall’s page, is a fault and says nothing of the payment', async () => {
  const answers = [
    { status: 200, body: { message: 'Busy' }, logged: 'MTN named no status' },
    { status: 200, body: '<h1>Request Rejected</h1>', logged: 'answered 200 with a web page' },
    { status: 404, body: '<h1>Not Found</h1>', logged: 'answered 404 with a web page' },
  ];

  await Promise.all(
    answers.map(async ({ logged, ...answer }) => {
      const request = await unpaidRequest(customer);
      const payment = await startPayment(customer, request, 'mtn_mobile_money');
      await sandbox('/answers', { mentions: [`requesttopay/${payment.id}`], ...answer });

      await isLoggedAbout(payment, logged);
      await answerProvider(payment);
      await becomes(customer, `/requests/${request.id}`, { paymentStatus: 'held' });
    }),
  );
});

import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import type {
  ById,
  Deposit,
  Payment,
  ProviderMethod,
  Refund,
  RequestDetails,
} from '@sanaga/contracts';
import { newCustomer, type TestUser } from './accounts.js';
import type { ApiClient, Untyped } from './api-client.js';
import { eventually } from './eventually.js';
import { unpaidRequest } from './sale.js';
import { stack } from './stack/stack.js';

/** The fields of the sandbox's payment page. */
type Choice = Partial<Record<'decision' | 'callback' | 'refunds' | 'amount' | 'currency', string>>;

export const uniqueWallet = (): string => `67${randomInt(1e5, 1e6)}1`;

/** A GET, or with a body a POST, to the provider sandbox. Any callback has been answered by then. */
export async function sandbox(path: string, body?: object): Promise<Untyped> {
  const response = await fetch(new URL(path, stack.sandboxUrl), {
    redirect: 'manual',
    ...(body && {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json' },
    }),
  });
  const text = await response.text();
  assert(response.status < 400, `The sandbox answered ${response.status}: ${text}`);
  return response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : text;
}

export const startPayment = (
  customer: TestUser,
  request: ById,
  method: ProviderMethod,
): Promise<Payment> =>
  customer.post(`/requests/${request.id}/payments`, { method, phoneNumber: uniqueWallet() });

/** Does what the payer would, on the provider's page or on their phone. */
export async function answerProvider(checkout: Payment | Deposit, choice: Choice = {}) {
  await sandbox(checkout.redirectUrl ?? `/mtn/pay/${checkout.id}`, { decision: 'pay', ...choice });
}

/** Plays the cardholder's bank. `status` is one of Stripe's. */
export async function chargeBack(payment: Payment, status: string, callback?: string) {
  await sandbox(`/stripe/payments/${payment.transactionReference}/dispute`, { status, callback });
}

/** Waits until `path`, or the first item of its list, has the given fields. */
export function becomes<Item = Untyped>(
  user: ApiClient,
  path: string,
  fields: object,
): Promise<Item> {
  return eventually(async () => {
    const reply = await user.get<Item & { items?: Item[] }>(path);
    const item = (reply.items ? reply.items[0] : reply) as Item & object;
    assert.deepEqual(item, { ...item, ...fields });
    return item;
  });
}

export const refundBecomes = (
  customer: ApiClient,
  request: ById,
  status: string,
): Promise<Refund> => becomes(customer, `/requests/${request.id}/refunds`, { status });

/** A new customer's request, held in escrow after a payment through a provider. */
export async function paidThrough(method: ProviderMethod, choice?: Choice) {
  const customer = await newCustomer();
  const unpaid = await unpaidRequest(customer);
  const path = `/requests/${unpaid.id}`;
  await answerProvider(await startPayment(customer, unpaid, method), choice);
  const request = await becomes<RequestDetails>(customer, path, { paymentStatus: 'held' });
  const payment = await becomes<Payment>(customer, `${path}/payments`, { status: 'approved' });
  return { customer, request, payment, path };
}

import { randomBytes, randomInt } from 'node:crypto';
import type { FastifyPluginCallback } from 'fastify';
import { callBack } from '../payments/callbacks.js';
import { paymentForm, sandboxPage, type Choice } from '../payments/payment-page.js';
import { newStore } from '../payments/store.js';
import { tokenIssuer } from '../payments/tokens.js';
import { setting } from '../setting.js';

const API = '/orange-money-webpay/cm/v1';
const MAX_NAME_LENGTH = 30;
const PAGE_MS = 10 * 60_000;
const MAX_URL_LENGTH = 120;
const STATUS_AFTER = { pay: 'SUCCESS', decline: 'FAILED', expire: 'EXPIRED' };

type Urls = Record<'return_url' | 'cancel_url' | 'notif_url', string>;
type Order = Urls &
  Record<'merchant_key' | 'currency' | 'order_id', string> & { amount: number; reference?: string };
type Payment = Order & { status: string; notif_token: string; txnid?: string; closesAt: number };

const isValid = (order: Order): boolean =>
  order.merchant_key === setting('ORANGE_MERCHANT_KEY') &&
  order.currency === 'XAF' &&
  Number.isInteger(order.amount) &&
  order.amount > 0 &&
  [order.order_id, order.reference ?? ''].every((name) => name.length <= MAX_NAME_LENGTH) &&
  [order.return_url, order.cancel_url, order.notif_url].every(
    (url) => url.length <= MAX_URL_LENGTH,
  );

/** Orange Money Web Payment. */
export const orange: FastifyPluginCallback = (server, _options, done) => {
  const tokens = tokenIssuer(setting('ORANGE_CLIENT_ID'), setting('ORANGE_CLIENT_SECRET'));
  const payments = newStore<Payment>();

  server.post<{ Body?: { grant_type?: string } }>('/oauth/v3/token', (request, reply) => {
    if (request.headers.accept !== 'application/json') {
      return reply.status(406).send({ code: 62, message: 'Not acceptable' });
    }
    if (request.body?.grant_type !== 'client_credentials') {
      return reply.status(400).send({ error: 'unsupported_grant_type' });
    }
    return tokens.issue(request) ?? reply.status(401).send({ error: 'invalid_client' });
  });

  server.post<{ Body: Order }>(`${API}/webpayment`, (request, reply) => {
    const order = request.body;
    if (!tokens.accepts(request)) return reply.status(401).send();
    if (!isValid(order)) return reply.status(400).send({ message: 'Invalid body field' });
    if (payments.find(({ order_id }) => order_id === order.order_id)) {
      return reply.status(403).send({ message: 'Order already exists' });
    }
    const [pay_token, notif_token] = [
      randomBytes(32).toString('hex'),
      randomBytes(16).toString('hex'),
    ];
    const closesAt = Date.now() + PAGE_MS;
    payments.set(pay_token, { ...order, notif_token, closesAt, status: 'INITIATED' });
    const payment_url = `${setting('SANDBOX_URL')}${server.prefix}/pay/${pay_token}`;
    return reply.status(201).send({ status: 201, pay_token, payment_url, notif_token });
  });

  server.post<{ Body: Pick<Order, 'order_id' | 'amount'> & { pay_token: string } }>(
    `${API}/transactionstatus`,
    (request, reply) => {
      if (!tokens.accepts(request)) return reply.status(401).send();
      const { order_id, amount, pay_token } = request.body;
      const payment = payments.get(pay_token);
      if (payment?.order_id !== order_id || payment.amount !== amount) {
        return reply.status(404).send({ message: 'Transaction not found' });
      }
      return reply.status(201).send({ status: payment.status, order_id, txnid: payment.txnid });
    },
  );

  server.get<{ Params: { token: string } }>('/pay/:token', ({ params, url }, reply) => {
    const payment = payments.get(params.token);
    if (!payment) return reply.status(404).send('No such payment');
    const form = paymentForm(url, `${payment.amount} XAF`, { canRefund: false });
    return reply.type('text/html').send(sandboxPage('Orange Money', form));
  });

  server.post<{ Params: { token: string }; Body: Choice }>(
    '/pay/:token',
    async (request, reply) => {
      const { decision, callback } = request.body;
      const payment = payments.get(request.params.token);
      if (payment?.status !== 'INITIATED' || payment.closesAt < Date.now()) {
        return reply.status(409).send('This payment is over');
      }
      payment.status = STATUS_AFTER[decision];
      payment.txnid = `MP${randomInt(1e5, 1e6)}.${randomInt(1e3, 1e4)}.A${randomInt(1e4, 1e5)}`;
      const { status, notif_token, txnid } = payment;
      const body = JSON.stringify({ status, notif_token, txnid });
      await callBack(payment.notif_url, { body }, decision === 'expire' ? 'never' : callback);
      return reply.redirect(decision === 'pay' ? payment.return_url : payment.cancel_url, 303);
    },
  );
  done();
};

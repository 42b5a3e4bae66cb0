import type { FastifyPluginCallback } from 'fastify';
import { callBack } from '../payments/callbacks.js';
import { paymentForm, sandboxPage, type Choice } from '../payments/payment-page.js';
import { endedBy, serveProduct, type Transaction } from './mtn-product.js';

const PROMPT_MS = 5 * 60_000;
const REASON_FOR = { pay: undefined, decline: 'APPROVAL_REJECTED', expire: 'EXPIRED' };

/** The number's ending decides: a payout fails, stays pending, or else is sent. */
function decidePayout({ payee }: Transaction): Partial<Transaction> {
  if (payee?.partyId.endsWith('0000')) return endedBy('PAYEE_NOT_FOUND');
  return payee?.partyId.endsWith('9990') ? {} : endedBy();
}

/** MTN MoMo's collections and disbursements, and a page that plays the payers' phones. */
export const mtn: FastifyPluginCallback = (server, _options, done) => {
  const payments = serveProduct(server, 'collection')('requesttopay', (_asked, id) => {
    setTimeout(() => {
      const payment = payments.get(id);
      if (payment?.status === 'PENDING') Object.assign(payment, endedBy(REASON_FOR.expire));
    }, PROMPT_MS).unref();
    return {};
  });
  const serveDisbursement = serveProduct(server, 'disbursement');
  const transfers = serveDisbursement('transfer', decidePayout);
  const refunds = serveDisbursement('refund', ({ referenceIdToRefund = '' }) => {
    const payment = payments.get(referenceIdToRefund);
    const isRefundable = payment?.status === 'SUCCESSFUL' && !payment.refundsFail;
    return endedBy(isRefundable ? undefined : 'NOT_ENOUGH_FUNDS');
  });

  server.get<{ Querystring: { number?: string } }>('/phone', ({ query }, reply) => {
    const prompts = [...payments.entries()]
      .filter(
        ([, { status, payer }]) =>
          status === 'PENDING' && payer?.partyId.endsWith(query.number ?? ''),
      )
      .map(([id, { amount, payer }]) =>
        paymentForm(`${server.prefix}/pay/${id}`, `${amount} XAF from ${payer?.partyId ?? ''}`),
      );
    const content = prompts.join('') || '<p>No payment waits for approval.</p>';
    return reply.type('text/html').send(sandboxPage('MTN MoMo', content));
  });

  server.post<{ Params: { id: string }; Body: Choice }>('/pay/:id', async (request, reply) => {
    const payment = payments.get(request.params.id);
    if (payment?.status !== 'PENDING') return reply.status(409).send('This payment is over');
    const { decision, callback, amount = payment.amount, currency = 'XAF' } = request.body;
    const refundsFail = request.body.refunds === 'fail';
    Object.assign(payment, endedBy(REASON_FOR[decision]), { amount, currency, refundsFail });
    if (payment.callbackUrl) {
      const call = { method: 'PUT', body: JSON.stringify(payment) };
      await callBack(payment.callbackUrl, call, callback);
    }
    return reply.redirect(`${server.prefix}/phone`, 303);
  });

  // Lets a test keep a refund under way, and end it later.
  server.post<{ Params: { id: string }; Body: Pick<Transaction, 'status'> }>(
    '/refunds/:id',
    ({ params, body }, reply) => {
      const refund = refunds.get(params.id);
      return refund ? Object.assign(refund, { status: body.status }) : reply.status(404).send();
    },
  );

  server.get('/sent', () => [...transfers.values(), ...refunds.values()]);
  done();
};

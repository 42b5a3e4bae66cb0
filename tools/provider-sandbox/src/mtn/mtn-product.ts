import { randomInt } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { newStore } from '../payments/store.js';
import { tokenIssuer } from '../payments/tokens.js';
import { setting } from '../setting.js';
import { isWellFormed, misconfigurationOf } from './mtn-checks.js';

interface Party {
  partyId: string;
}

export interface Transaction {
  amount: string;
  currency: string;
  payer?: Party;
  payee?: Party;
  referenceIdToRefund?: string;
  status: 'PENDING' | 'SUCCESSFUL' | 'FAILED';
  reason?: string;
  financialTransactionId?: string;
  callbackUrl?: string;
  refundsFail?: boolean;
}

export const endedBy = (reason?: string): Partial<Transaction> =>
  reason
    ? { status: 'FAILED', reason }
    : { status: 'SUCCESSFUL', financialTransactionId: String(randomInt(1e11, 1e12)) };

/** Serves a product's token. Returns what serves each of its operations. */
export function serveProduct(server: FastifyInstance, product: 'collection' | 'disbursement') {
  const credential = (name: string) => setting(`MTN_${product.toUpperCase()}_${name}`);
  const tokens = tokenIssuer(credential('API_USER'), credential('API_KEY'));
  const isSubscribed = ({ headers }: FastifyRequest) =>
    headers['ocp-apim-subscription-key'] === credential('SUBSCRIPTION_KEY');
  const isAllowed = (request: FastifyRequest) => isSubscribed(request) && tokens.accepts(request);

  server.post(`/${product}/token/`, (request, reply) => {
    if (request.body) return reply.status(400).send();
    const token = isSubscribed(request) ? tokens.issue(request) : undefined;
    return token ?? reply.status(401).send();
  });

  return (operation: string, decide: (asked: Transaction, id: string) => Partial<Transaction>) => {
    const path = `/${product}/v1_0/${operation}`;
    const transactions = newStore<Transaction>();

    server.post<{ Body: Transaction }>(path, (request, reply) => {
      const { body, headers } = request;
      const id = headers['x-reference-id']?.toString();
      if (!isAllowed(request)) return reply.status(401).send();
      if (!id || !isWellFormed(operation, request)) return reply.status(400).send();
      const code = misconfigurationOf(request);
      if (code) return reply.status(500).send({ code });
      if (transactions.has(id)) return reply.status(409).send({ code: 'RESOURCE_ALREADY_EXIST' });
      const callbackUrl = headers['x-callback-url']?.toString();
      transactions.set(id, { ...body, callbackUrl, status: 'PENDING', ...decide(body, id) });
      return reply.status(202).send();
    });

    server.get<{ Params: { id: string } }>(`${path}/:id`, (request, reply) => {
      if (!isAllowed(request)) return reply.status(401).send();
      const code = misconfigurationOf(request);
      if (code) return reply.status(500).send({ code });
      const transaction = transactions.get(request.params.id);
      return transaction ?? reply.status(404).send({ code: 'RESOURCE_NOT_FOUND' });
    });
    return transactions;
  };
}

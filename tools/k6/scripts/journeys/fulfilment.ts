import type { AgentBalances, ById, RequestDetails } from '@sanaga/contracts';
import http from 'k6/http';
import { insist, type Client } from '../api.ts';
import { scannedPage } from '../scan.ts';
import { newTransfer } from './ordering.ts';

/** What an agent starts with, so that each tops up after a first sale and then now and again. */
const LOW_CREDIT_CENTS = 5_000_000;
const TOP_UP_CENTS = 1_000_000;

const WON_OR_LOST = http.expectedStatuses(200, 409);

/** All claim at the same moment. Returns the winner. */
export function raceToClaim(rivals: Client[], { id }: ById): Client {
  const claims = rivals.map((agent) => {
    const claim = agent.prepare('POST /agent/requests/:id/claim', { id });
    return { ...claim, params: { ...claim.params, responseCallback: WON_OR_LOST } };
  });
  const outcomes = http
    .batch(claims)
    .map((answer) => (answer.status === 409 ? answer.json('code') : answer.status));
  const [winner, ...others] = rivals.filter((_, index) => outcomes[index] === 200);
  insist('exactly one claim wins', winner !== undefined && others.length === 0, outcomes);
  const refused = outcomes.filter((outcome) => outcome === 'request_not_available');
  insist('the other claims come too late', refused.length === rivals.length - 1, outcomes);
  return winner;
}

export function deliver(agent: Client, customer: Client, { id }: ById): void {
  agent.call('POST /agent/requests/:id/status', { id, body: { status: 'processing' } });
  const fileId = agent.upload(scannedPage());
  agent.call('POST /agent/requests/:id/digital-copies', { id, body: { fileId } });
  agent.call('POST /agent/requests/:id/status', { id, body: { status: 'certified' } });
  const shipment = { courierService: 'dhl', trackingNumber: '3318810025' };
  agent.call('POST /agent/requests/:id/shipping', { id, body: shipment });

  const { status, history } = customer.call<RequestDetails>('POST /requests/:id/confirm-receipt', {
    id,
  });
  const assignments = history.filter(({ change }) => change === 'assigned').length;
  insist('the request is delivered', status === 'delivered', status);
  insist('it was assigned once', assignments === 1, assignments);
}

export function topUpIfLow(agent: Client, admin: Client): void {
  if (agent.call<AgentBalances>('GET /agent/credits').balanceCents >= LOW_CREDIT_CENTS) return;
  const body = { ...newTransfer(), amountCents: TOP_UP_CENTS };
  const { id } = agent.call<ById>('POST /agent/deposits', { body });
  admin.call('POST /admin/deposits/:id/approve', { id });
}

import { randomUUID } from 'node:crypto';
import type { ById, Payment, RequestDetails } from '@sanaga/contracts';
import { toCents } from '@sanaga/domain';
import {
  answerProvider,
  apply,
  becomes,
  chargeBack,
  newTransfer,
  refundBecomes,
  reportPayment,
  startPayment,
  TEST_PASSWORD,
  uniqueWallet,
} from '@sanaga/testing';
import { untilApplied } from '../applied-events.js';
import type { Recording } from '../fixture.js';
import type { Market, OpenSale } from './market.js';

/** Leaves a sale in each state, under the state's name. */
export async function leaveEveryState(market: Market): Promise<void> {
  await beforeAnAgent(market);
  await withAnAgent(market);
  await disputed(market);
  await ended(market);
  await paidThroughProviders(market);
  await untilApplied();
}

async function beforeAnAgent(market: Market): Promise<void> {
  await market.unpaid('unpaid', { express: true });
  await market.unpaid('left to expire unpaid');
  const reported = await market.unpaid('payment under review');
  await reportPayment(reported.customer, reported);
  await market.payByTransfer(await market.unpaid('paid short'), toCents(10_000));
  await market.payByTransfer(await market.unpaid('paid in excess'), toCents(90_000));
  await market.paid('in the pool', { express: true });
  await market.paid('left to expire in the pool');
  const handedBack = await market.at('processing', 'handed back');
  await handedBack.agent.post(`${handedBack.agentPath}/hand-back`, { reason: 'Demo: too far' });
  const sale = market.sales['handed back'];
  if (sale) sale.agent = sale.agent === 'carine' ? 'didier' : 'carine';
}

async function withAnAgent(market: Market): Promise<void> {
  await market.at('agent_assigned', 'assigned');
  await market.at('agent_assigned', 'assigned, to be cancelled', { express: true });
  const working = await market.at('processing', 'processing', { express: true });
  const fileIds = [await market.upload(working.customer)];
  await working.customer.post(`${working.path}/messages`, { body: 'Demo: an old copy', fileIds });
  await working.agent.post(`${working.agentPath}/progress-notes`, { body: 'Demo: in the queue' });
  const asked = await market.at('processing', 'waiting for an answer');
  await asked.agent.post(`${asked.agentPath}/ask-for-information`, { body: 'Demo: which year?' });
  await reportUnobtainable(market, await market.at('processing', 'reported unobtainable'));
  await market.at('certified', 'certified');
  await market.at('certified', 'scan awaiting review', { checkScan: true });
  const corrected = await market.at('certified', 'correction requested', { checkScan: true });
  await corrected.customer.post(`${corrected.path}/request-correction`, { body: 'Demo: blurred' });
  await market.at('shipped', 'shipped', { express: true });
  await market.at('delivered', 'delivered');
  await market.at('delivered', 'left to be released');
}

async function disputed(market: Market): Promise<void> {
  await market.dispute(await market.at('shipped', 'disputed'));
  const outcomes = {
    'redone after shipping': { outcome: 'redo' },
    'closed with a partial refund': { outcome: 'partial_refund', refundCents: toCents(12_000) },
    'refunded after a dispute': { outcome: 'full_refund' },
  };
  for (const [state, outcome] of Object.entries(outcomes)) {
    const { id } = await market.dispute(await market.at('shipped', state));
    const resolution = { ...outcome, resolutionNotes: `Demo: ${state}` };
    await market.people.admin.post(`/admin/disputes/${id}/resolve`, resolution);
  }
}

async function ended(market: Market): Promise<void> {
  const { admin } = market.people;
  for (const state of ['released', 'released, express']) {
    const { customer, path } = await market.at('shipped', state, { express: state !== 'released' });
    await customer.post(`${path}/confirm-receipt`);
    await customer.post(`${path}/rating`, { stars: 4, comment: 'Demo: quick' });
  }
  await cancel(await market.unpaid('cancelled unpaid'));
  await cancel(await market.at('agent_assigned', 'cancelled, refund owed'));
  const refunded = await market.paid('cancelled and refunded');
  await cancel(refunded);
  const refund = await refundBecomes(refunded.customer, refunded, 'pending');
  await admin.post(`/admin/refunds/${refund.id}/complete`, { outgoingReference: '70000000001' });
  const unobtainable = await market.at('processing', 'unobtainable');
  await reportUnobtainable(market, unobtainable);
  await admin.post(`${unobtainable.adminPath}/confirm-unobtainable`, {});
}

async function paidThroughProviders(market: Market): Promise<void> {
  async function paidBy(method: 'card' | 'mtn_mobile_money' | 'orange_money', state: string) {
    const sale = await market.unpaid(state);
    await answerProvider(await startPayment(sale.customer, sale, method));
    await becomes(sale.customer, sale.path, { paymentStatus: 'held' });
    return sale;
  }
  await market.workUntil('processing', await paidBy('mtn_mobile_money', 'paid by MTN'));
  await paidBy('orange_money', 'paid by Orange');
  await market.workUntil('shipped', await paidBy('card', 'paid by card'));
  const refunded = await paidBy('card', 'refunded to a card');
  await cancel(refunded);
  await refundBecomes(refunded.customer, refunded, 'completed');
  const { customer, path } = await paidBy('card', 'frozen by a chargeback');
  await chargeBack(await becomes<Payment>(customer, `${path}/payments`, {}), 'needs_response');
  await becomes(customer, path, { isFrozen: true });
}

const cancel = ({ customer, path }: OpenSale) => customer.post(`${path}/cancel`);

async function reportUnobtainable(market: Market, { agent, agentPath }: OpenSale): Promise<void> {
  const report = { body: 'Demo: the register burnt', fileIds: [await market.upload(agent)] };
  await agent.post(`${agentPath}/report-unobtainable`, report);
}

/** Payouts, a deposit, an application, a draft, and an order with an idempotency key. */
export async function leaveOtherRecords(
  market: Market,
): Promise<Pick<Recording, 'draftId' | 'keyedOrder'>> {
  const { admin, awa, carine, didier, applicant } = market.people;
  for (const agent of [carine, didier]) {
    await agent.put('/agent/payout-number', {
      mobileProvider: 'mtn_mobile_money',
      phoneNumber: uniqueWallet(),
      currentPassword: TEST_PASSWORD,
    });
  }
  const paid = await carine.post<ById>('/agent/payouts', { amountCents: toCents(9_000) });
  await admin.post(`/admin/payouts/${paid.id}/approve`, { outgoingReference: '70000000002' });
  await didier.post('/agent/payouts', { amountCents: toCents(7_000) });
  await carine.post('/agent/earnings/move-to-credit', { amountCents: toCents(1_000) });
  await didier.post('/agent/deposits', { ...newTransfer(), amountCents: toCents(5_000) });
  await apply(applicant);

  const draftId = randomUUID();
  const { documentTypeId, files, ...values } = await market.orderOf('awa');
  const draft = { editorId: randomUUID(), documentTypeId, files, values };
  await awa.put(`/request-drafts/${draftId}`, draft);

  const [key, body] = [randomUUID(), await market.orderOf('awa')];
  const sent = await awa.send<RequestDetails>('POST /requests', body, { 'Idempotency-Key': key });
  market.sales['ordered with a key'] = { id: sent.body.id, customer: 'awa', agent: 'carine' };
  return { draftId, keyedOrder: { key, body, requestId: sent.body.id } };
}

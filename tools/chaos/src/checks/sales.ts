import assert from 'node:assert/strict';
import type { ById, RequestDetails } from '@sanaga/contracts';
import { toFrancs } from '@sanaga/domain';
import { eventually, francsMovedBy, messageIdsOf, sql } from '@sanaga/testing';
import { CREDIT_FRANCS, type Market, type Sale, type Stall } from '../market.js';

/** A killed replica holds the mail that it was sending for a minute. */
const MAIL_TIMEOUT_MS = 120_000;
/** In francs. The first four are for each document. */
const [PRICE, AGENT_SHARE, PLATFORM_SHARE, FEE, SHIPPING] = [25_000, 21_250, 3_750, 300, 10_000];

const CHANGES = {
  confirmed: [
    ...['submitted', 'paid', 'assigned', 'processing_started', 'digital_copy_added'],
    ...['certified', 'shipped', 'receipt_confirmed'],
  ],
  cancelled: ['submitted', 'paid', 'assigned', 'cancelled'],
};

const requestsOf = (sales: Sale[]): ById[] => sales.flatMap(({ requests }) => requests);

function francsOf({ requests: { length: documents }, ending }: Sale): Record<string, number> {
  const total = documents * PRICE + SHIPPING;
  if (ending === 'cancelled') return { cash: -total, refunds_owed: total };
  return {
    cash: -total,
    earnings: documents * AGENT_SHARE + SHIPPING,
    platform_share: documents * PLATFORM_SHARE,
    credit: -documents * FEE,
    fees: documents * FEE,
  };
}

async function checkSale({ customer, agent }: Stall, sale: Sale): Promise<void> {
  for (const { id } of sale.requests) {
    const { history } = await customer.get<RequestDetails>(`/requests/${id}`);
    assert.deepEqual(
      history.map(({ change }) => change),
      CHANGES[sale.ending],
    );
  }
  await eventually(async () => assert.deepEqual(await francsMovedBy(sale), francsOf(sale)));
  const rowsOf = (service: string, query: string) => sql(service, query, [sale.id]);
  const jobs = await rowsOf('requests', 'SELECT agent_id FROM jobs WHERE order_id = $1');
  assert.deepEqual(jobs, [{ agent_id: agent.id }]);
  const bills = await rowsOf('requests', 'SELECT id AS bill_id FROM bills WHERE order_id = $1');
  const payments = await rowsOf('credits', 'SELECT bill_id FROM remittances WHERE request_id = $1');
  assert.equal(payments.length, 1, `${sale.id} has ${payments.length} payments`);
  assert.deepEqual(bills, payments);
}

async function checkStall(stall: Stall): Promise<void> {
  const { customer, agent, sales } = stall;
  const idsOf = (records: ById[]) => records.map(({ id }) => id).sort();
  assert.deepEqual(idsOf(await customer.list<ById>('/orders')), idsOf(sales));
  assert.deepEqual(idsOf(await customer.list<ById>('/requests')), idsOf(requestsOf(sales)));
  for (const sale of sales) await checkSale(stall, sale);

  const confirmed = sales.filter(({ ending }) => ending === 'confirmed');
  const documents = requestsOf(confirmed).length;
  // An upload that serves several documents has a row for each.
  const uploads = 'SELECT FROM request_files WHERE uploaded_by = $1';
  assert.equal((await sql('requests', uploads, [customer.id])).length, requestsOf(sales).length);
  assert.equal((await sql('requests', uploads, [agent.id])).length, documents);
  const money = await agent.get<{ balanceCents: number; earningsCents: number }>('/agent/credits');
  assert.deepEqual(
    [toFrancs(money.balanceCents), toFrancs(money.earningsCents)],
    [CREDIT_FRANCS - documents * FEE, documents * AGENT_SHARE + confirmed.length * SHIPPING],
  );
}

export async function checkEachActionOnce({ stalls, sales, errors }: Market): Promise<string> {
  assert.deepEqual(errors, []);
  await Promise.all(stalls.map(checkStall));
  const documents = requestsOf(sales).length;
  return `${sales.length} sales of ${documents} documents, with their histories, files, jobs, bills, payments and ledger entries`;
}

/** A mail may be sent twice, but then under one Message-ID. */
export async function checkMail({ stalls, sales }: Market): Promise<string> {
  for (const stall of stalls) {
    await eventually(async () => {
      // One mail covers an order, whether its subject names the order or its only request.
      const ids = await messageIdsOf(stall.customer.email, 'We have received your');
      assert.equal(ids.size, stall.sales.length);
    }, MAIL_TIMEOUT_MS);
  }
  return `${sales.length} receipts`;
}

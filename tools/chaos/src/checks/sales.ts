import assert from 'node:assert/strict';
import type { ById, RequestDetails } from '@sanaga/contracts';
import { toFrancs } from '@sanaga/domain';
import { eventually, francsMovedBy, messageIdsOf, sql } from '@sanaga/testing';
import { CREDIT_FRANCS, type Market, type Sale, type Stall } from '../market.js';

/** A killed replica holds the mail that it was sending for a minute. */
const MAIL_TIMEOUT_MS = 120_000;
const [FEE, EARNINGS] = [300, 31_250];

const EXPECTED = {
  confirmed: {
    changes: [
      ...['submitted', 'paid', 'assigned', 'processing_started', 'digital_copy_added'],
      ...['certified', 'shipped', 'receipt_confirmed'],
    ],
    francs: { cash: -35_000, earnings: EARNINGS, platform_share: 3_750, credit: -FEE, fees: FEE },
  },
  cancelled: {
    changes: ['submitted', 'paid', 'assigned', 'cancelled'],
    francs: { cash: -35_000, refunds_owed: 35_000 },
  },
};

async function checkSale({ customer }: Stall, sale: Sale): Promise<void> {
  const { changes, francs } = EXPECTED[sale.ending];
  const { history } = await customer.get<RequestDetails>(`/requests/${sale.id}`);
  assert.deepEqual(
    history.map(({ change }) => change),
    changes,
  );
  await eventually(async () => assert.deepEqual(await francsMovedBy(sale), francs));
  const payments = await sql('credits', 'SELECT FROM remittances WHERE request_id = $1', [sale.id]);
  assert.equal(payments.length, 1, `${sale.id} has ${payments.length} payments`);
}

async function checkStall(stall: Stall): Promise<void> {
  const { customer, agent, sales } = stall;
  const idsOf = (requests: ById[]) => requests.map(({ id }) => id).sort();
  assert.deepEqual(idsOf(await customer.list<ById>('/requests')), idsOf(sales));
  for (const sale of sales) await checkSale(stall, sale);

  const confirmed = sales.filter(({ ending }) => ending === 'confirmed').length;
  const uploads = 'SELECT FROM request_files WHERE uploaded_by = $1';
  assert.equal((await sql('requests', uploads, [customer.id])).length, sales.length);
  assert.equal((await sql('requests', uploads, [agent.id])).length, confirmed);
  const money = await agent.get<{ balanceCents: number; earningsCents: number }>('/agent/credits');
  assert.deepEqual(
    [toFrancs(money.balanceCents), toFrancs(money.earningsCents)],
    [CREDIT_FRANCS - confirmed * FEE, confirmed * EARNINGS],
  );
}

export async function checkEachActionOnce({ stalls, sales, errors }: Market): Promise<string> {
  assert.deepEqual(errors, []);
  await Promise.all(stalls.map(checkStall));
  const steps = sales.reduce((sum, { ending }) => sum + EXPECTED[ending].changes.length, 0);
  return `${sales.length} sales of ${steps} steps, with their files, payments and ledger entries`;
}

/** A mail may be sent twice, but then under one Message-ID. */
export async function checkMail({ stalls, sales }: Market): Promise<string> {
  for (const stall of stalls) {
    await eventually(async () => {
      const ids = await messageIdsOf(stall.customer.email, 'We have received your request');
      assert.equal(ids.size, stall.sales.length);
    }, MAIL_TIMEOUT_MS);
  }
  return `${sales.length} receipts`;
}

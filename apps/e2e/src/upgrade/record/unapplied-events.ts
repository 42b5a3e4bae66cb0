import assert from 'node:assert/strict';
import { SERVICE_NAMES } from '@sanaga/contracts';
import { creditFrancsOf, eventually, sql, stack, withDatabase } from '@sanaga/testing';
import { untilApplied, untilPublished } from '../applied-events.js';
import type { Market, OpenSale } from './market.js';

/** Each service owns its tables, and so can take a right on them from itself and give it back. */
async function inEverySchema(statement: string): Promise<void> {
  for (const service of SERVICE_NAMES) await sql(service, statement);
}

/**
 * Stops the services with the same actions caught twice: once published but applied by nobody,
 * and once still in the outboxes. A claim is charged, and not yet confirmed.
 */
export async function stopWithUnappliedEvents(market: Market): Promise<void> {
  const actPublished = await prepareActions(market, 'not applied');
  const actUnpublished = await prepareActions(market, 'not published');
  const halfClaimed = await market.paid('half claimed');
  await untilApplied();

  await inEverySchema('REVOKE INSERT ON inbox FROM CURRENT_USER');
  await actPublished();
  await untilPublished();
  await inEverySchema('REVOKE UPDATE ON outbox FROM CURRENT_USER');
  await actUnpublished();
  await killRequestsInMidClaim(halfClaimed);

  await Promise.all(SERVICE_NAMES.map((service) => stack.stop(service)));
  await inEverySchema('GRANT ALL ON inbox, outbox TO CURRENT_USER');
}

async function prepareActions(market: Market, fate: string): Promise<() => Promise<void>> {
  const { admin } = market.people;
  const paid = await market.unpaid(`payment ${fate}`, { express: true });
  const claimed = await market.paid(`claim ${fate}`);
  const cancelled = await market.at('agent_assigned', `cancellation ${fate}`);
  const shipped = await market.at('certified', `shipment ${fate}`);
  const released = await market.at('shipped', `release ${fate}`, { express: true });
  const disputed = await market.at('delivered', `dispute ${fate}`);
  const resolved = await market.dispute(await market.at('shipped', `partial refund ${fate}`));

  return async () => {
    await market.unpaid(`submission ${fate}`);
    await market.payByTransfer(paid);
    await market.workUntil('certified', claimed);
    await cancelled.customer.post(`${cancelled.path}/cancel`);
    await market.takeStep('shipped', shipped);
    await shipped.customer.post(`${shipped.path}/messages`, { body: 'Demo: thank you' });
    await released.customer.post(`${released.path}/confirm-receipt`);
    await released.customer.post(`${released.path}/rating`, { stars: 5 });
    await market.dispute(disputed);
    const resolution = { outcome: 'partial_refund', refundCents: 700_000, resolutionNotes: 'Demo' };
    await admin.post(`/admin/disputes/${resolved.id}/resolve`, resolution);
  };
}

async function killRequestsInMidClaim({ agent, agentPath }: OpenSale): Promise<void> {
  const francsBefore = await creditFrancsOf(agent);
  await withDatabase('credits', async (database) => {
    await database.query('BEGIN; LOCK TABLE ledger_entries IN EXCLUSIVE MODE');
    void agent.send(`POST ${agentPath}/claim`);
    await eventually(async () => {
      const waiting = await sql('credits', 'SELECT FROM pg_locks WHERE NOT granted');
      assert(waiting.length > 0, 'The charge has not begun');
    });
    await stack.kill('requests');
  });
  await eventually(async () => assert((await creditFrancsOf(agent)) < francsBefore));
}

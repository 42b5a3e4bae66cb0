import { saleAt, sharedAdmin, withDatabase } from '@sanaga/testing';
import type { QueryRunner } from 'typeorm';
import { addWaits } from '../migrations/1798625759849-add-waits.js';

/** Migrates copies of these requests as they were stored before there were waits. */
const migrated = (ids: string[]) =>
  withDatabase('requests', async (client) => {
    await client.query('BEGIN');
    // Temporary tables hide the real ones from this connection alone.
    await client.query(`
      CREATE TEMP TABLE settings AS SELECT only_row FROM settings;
      CREATE TEMP TABLE document_requests AS
        SELECT id, settled_at, agent_assigned_at, NULL::timestamptz AS next_timer_at,
               terms - '{answerDays,shippingDays,deliveryGraceDays,reviewDays}'::text[] AS terms
        FROM document_requests WHERE id = ANY('{${ids.join()}}')`);
    await new addWaits().up(client as unknown as QueryRunner);
    const { rows } = await client.query(
      `SELECT terms, referred_at, was_shipped_before_redo, next_timer_at = now() AS is_due
       FROM document_requests ORDER BY array_position($1, id)`,
      [ids],
    );
    await client.query('ROLLBACK');
    return rows;
  });

test('requests stored before there were waits get their figures and their timer', async () => {
  const [stuck, redone, ended] = await Promise.all([
    saleAt('certified'),
    saleAt('shipped'),
    saleAt('agent_assigned'),
  ]);
  const complaint = { disputeType: 'other', description: 'Torn' };
  const dispute = await redone.customer.post(`/requests/${redone.request.id}/disputes`, complaint);
  await (await sharedAdmin()).post(`/admin/disputes/${dispute.id}/resolve`, { outcome: 'redo' });
  await ended.customer.post(`/requests/${ended.request.id}/cancel`);

  const terms = { answerDays: 7, shippingDays: 3, deliveryGraceDays: 3, reviewDays: 3 };
  expect(await migrated([stuck, redone, ended].map(({ request }) => request.id))).toMatchObject([
    { terms, is_due: true, was_shipped_before_redo: false },
    { is_due: true, was_shipped_before_redo: true, referred_at: new Date(dispute.createdAt) },
    { terms, is_due: null },
  ]);
});

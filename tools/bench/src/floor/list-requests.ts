import type pg from 'pg';

const PAGE_SIZE = 20;

// As in apps/requests/src/viewing/customer-lists.ts.
const NEWEST = {
  name: 'newest',
  text: `
    SELECT id, document_type AS "documentType", town, express, status, created_at AS "createdAt",
           estimated_completion_date AS "estimatedCompletionDate",
           payment_status AS "paymentStatus", total_cents AS "totalCents",
           is_disputed AS "isDisputed", is_frozen AS "isFrozen", certified_at AS "certifiedAt",
           missed_due_date AS "missedDueDate", information_asked_at AS "informationAskedAt",
           reported_unobtainable_at AS "reportedUnobtainableAt"
    FROM document_requests WHERE customer_id = $1 ORDER BY created_at DESC, id DESC LIMIT $2`,
};

export async function listRequests(pool: pg.Pool, customerId: string): Promise<object> {
  const { rows } = await pool.query<object>(NEWEST, [customerId, PAGE_SIZE + 1]);
  return { items: rows.slice(0, PAGE_SIZE) };
}

import {
  MAX_BOOKS_PROBLEMS,
  type BooksProblem,
  type FundedEscrow,
  type Page,
  type StandingFee,
} from '@sanaga/contracts';
import type { EntityManager } from 'typeorm';

interface Mismatch {
  subject: string;
  ours: number;
  theirs: number;
}

/** Something that changed after `quietSince` is passed over: its event may be on its way. */
export async function compareEscrows(
  manager: EntityManager,
  escrows: FundedEscrow[],
  quietSince: Date,
): Promise<BooksProblem[]> {
  const mismatches = await manager.query<Mismatch[]>(
    `WITH escrow AS (
       SELECT * FROM json_to_recordset($1)
         AS given ("billId" uuid, "balanceCents" bigint, "fundedAt" timestamptz)),
     held AS (SELECT id AS "billId", held_cents FROM bills WHERE held_cents > 0)
     SELECT "billId" AS subject, coalesce(held.held_cents, 0) AS ours,
            coalesce("balanceCents", 0) AS theirs
     FROM escrow FULL JOIN held USING ("billId")
     LEFT JOIN bills bill ON bill.id = "billId"
     WHERE coalesce(held.held_cents, 0) <> coalesce("balanceCents", 0)
       AND greatest("fundedAt", bill.updated_at) < $2
     LIMIT $3`,
    [JSON.stringify(escrows), quietSince, MAX_BOOKS_PROBLEMS],
  );
  return mismatches.map(({ subject, ours, theirs }) => ({
    code: 'escrow_differs_from_request',
    subject,
    detail: `The bill holds ${ours} cents, and its escrow ${theirs}`,
    actualCents: theirs,
    expectedCents: ours,
  }));
}

/** What an order's bills hold is what its open requests cost, parcels included. */
export async function compareOrders(manager: EntityManager): Promise<BooksProblem[]> {
  const mismatches = await manager.query<Mismatch[]>(
    `SELECT order_id AS subject, coalesce(cost, 0)::bigint AS ours, coalesce(held, 0)::bigint AS theirs
     FROM (SELECT order_id, sum(total_cents) AS cost FROM document_requests
           WHERE payment_status = 'held' GROUP BY order_id) requests
     FULL JOIN (SELECT order_id, sum(held_cents) AS held FROM bills
                WHERE held_cents > 0 GROUP BY order_id) bills USING (order_id)
     WHERE coalesce(cost, 0) <> coalesce(held, 0) LIMIT $1`,
    [MAX_BOOKS_PROBLEMS],
  );
  return mismatches.map(({ subject, ours, theirs }) => ({
    code: 'escrow_differs_from_request',
    subject,
    detail: `The order's requests hold ${ours} cents, and its bills ${theirs}`,
    actualCents: theirs,
    expectedCents: ours,
  }));
}

/** Compares one page of fees with the claims whose ids fall in the same range. */
export async function compareFees(
  manager: EntityManager,
  cursor: string | null,
  fees: Page<StandingFee>,
  quietSince: Date,
): Promise<BooksProblem[]> {
  const mismatches = await manager.query<Mismatch[]>(
    `WITH fee AS (
       SELECT * FROM json_to_recordset($1)
         AS given ("claimId" uuid, "feeCents" bigint, "chargedAt" timestamptz)),
     claim AS (
       SELECT id AS "claimId", greatest(created_at, ended_at) AS changed_at,
              CASE WHEN state NOT IN ('reserved', 'voided') THEN fee_cents END AS due_cents
       FROM claims WHERE ($2::uuid IS NULL OR id > $2) AND ($3::uuid IS NULL OR id <= $3))
     SELECT "claimId" AS subject, coalesce(due_cents, 0) AS ours, coalesce("feeCents", 0) AS theirs
     FROM fee FULL JOIN claim USING ("claimId")
     WHERE coalesce(due_cents, 0) <> coalesce("feeCents", 0)
       AND greatest("chargedAt", changed_at) < $4
     LIMIT $5`,
    [JSON.stringify(fees.items), cursor, fees.nextCursor, quietSince, MAX_BOOKS_PROBLEMS],
  );
  return mismatches.map(({ subject, ours, theirs }) => ({
    code: 'fee_differs_from_claim',
    subject,
    detail: `The claim costs ${ours} cents, and the ledger kept ${theirs}`,
    actualCents: theirs,
    expectedCents: ours,
  }));
}

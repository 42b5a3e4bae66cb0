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
         AS given ("requestId" uuid, "balanceCents" bigint, "fundedAt" timestamptz)),
     held AS (
       SELECT id AS "requestId", total_cents FROM document_requests WHERE payment_status = 'held')
     SELECT "requestId" AS subject, coalesce(held.total_cents, 0) AS ours,
            coalesce("balanceCents", 0) AS theirs
     FROM escrow FULL JOIN held USING ("requestId")
     LEFT JOIN document_requests request ON request.id = "requestId"
     WHERE coalesce(held.total_cents, 0) <> coalesce("balanceCents", 0)
       AND greatest("fundedAt", request.updated_at) < $2
     LIMIT $3`,
    [JSON.stringify(escrows), quietSince, MAX_BOOKS_PROBLEMS],
  );
  return mismatches.map(({ subject, ours, theirs }) => ({
    code: 'escrow_differs_from_request',
    subject,
    detail: `The request holds ${ours} cents, and its escrow ${theirs}`,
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

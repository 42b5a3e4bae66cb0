import { Controller } from '@nestjs/common';
import {
  auditLedger,
  checkBooks,
  listFundedEscrows,
  MAX_BOOKS_PROBLEMS,
  type BooksProblem,
  type BooksReport,
  type FundedEscrow,
  type Page,
} from '@sanaga/contracts';
import { Bus, Handles } from '@sanaga/messaging';
import { Clock, Database } from '@sanaga/service-kit';

/** How long the two services may disagree about one request while events travel. */
const IN_FLIGHT_MS = 5 * 60_000;

interface Mismatch {
  requestId: string;
  heldCents: number;
  escrowCents: number;
}

@Controller()
export class CheckBooks {
  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  @Handles(checkBooks)
  async check(): Promise<BooksReport> {
    const quietSince = new Date(this.clock.now().getTime() - IN_FLIGHT_MS);
    const ledger = await this.bus.call(auditLedger, null);
    const mismatches = await this.compareWithRequests(await this.fundedEscrows(), quietSince);
    const problems = [...ledger.problems, ...mismatches].slice(0, MAX_BOOKS_PROBLEMS);
    return { balanced: problems.length === 0, problems };
  }

  private async fundedEscrows(): Promise<FundedEscrow[]> {
    const escrows: FundedEscrow[] = [];
    let cursor: string | null = null;
    do {
      const page: Page<FundedEscrow> = await this.bus.call(listFundedEscrows, { cursor });
      escrows.push(...page.items);
      cursor = page.nextCursor;
    } while (cursor);
    return escrows;
  }

  private async compareWithRequests(
    escrows: FundedEscrow[],
    quietSince: Date,
  ): Promise<BooksProblem[]> {
    const mismatches = await this.database.manager.query<Mismatch[]>(
      `WITH escrow AS (
         SELECT * FROM json_to_recordset($1)
           AS given ("requestId" uuid, "balanceCents" bigint, "fundedAt" timestamptz)),
       held AS (
         SELECT id AS "requestId", total_cents FROM document_requests WHERE payment_status = 'held')
       SELECT "requestId", coalesce(held.total_cents, 0) AS "heldCents",
              coalesce("balanceCents", 0) AS "escrowCents"
       FROM escrow FULL JOIN held USING ("requestId")
       LEFT JOIN document_requests request ON request.id = "requestId"
       WHERE coalesce(held.total_cents, 0) <> coalesce("balanceCents", 0)
         AND greatest("fundedAt", request.updated_at) < $2
       LIMIT $3`,
      [JSON.stringify(escrows), quietSince, MAX_BOOKS_PROBLEMS],
    );
    return mismatches.map(({ requestId, heldCents, escrowCents }) => ({
      code: 'escrow_differs_from_request',
      subject: requestId,
      detail: `The request holds ${heldCents} cents, and its escrow ${escrowCents}`,
    }));
  }
}

import { Controller } from '@nestjs/common';
import { listStandingFees, type InputOf, type Page, type StandingFee } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';

/** About half of what one message can carry. */
const PAGE_SIZE = 5_000;

type Row = Omit<StandingFee, 'chargedAt'> & { chargedAt: Date };

@Controller()
export class ListStandingFees {
  constructor(private readonly database: Database) {}

  @Handles(listStandingFees)
  async list({ cursor }: InputOf<typeof listStandingFees>): Promise<Page<StandingFee>> {
    const rows = await this.database.manager.query<Row[]>(
      `SELECT claim_id AS "claimId", amount_cents AS "feeCents", charged_at AS "chargedAt"
       FROM claim_fees JOIN ledger_entries USING (transfer_id)
       WHERE account_kind = 'fees' AND voided_at IS NULL AND ($1::uuid IS NULL OR claim_id > $1)
       ORDER BY claim_id LIMIT $2`,
      [cursor, PAGE_SIZE],
    );
    return {
      items: rows.map((row) => ({ ...row, chargedAt: row.chargedAt.toISOString() })),
      nextCursor: rows[PAGE_SIZE - 1]?.claimId ?? null,
    };
  }
}

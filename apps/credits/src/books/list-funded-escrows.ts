import { Controller } from '@nestjs/common';
import { listFundedEscrows, type FundedEscrow, type InputOf, type Page } from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';

const PAGE_SIZE = 1_000;

type Row = Omit<FundedEscrow, 'fundedAt'> & { fundedAt: Date };

@Controller()
export class ListFundedEscrows {
  constructor(private readonly database: Database) {}

  @Handles(listFundedEscrows)
  async list({ cursor }: InputOf<typeof listFundedEscrows>): Promise<Page<FundedEscrow>> {
    const rows = await this.database.manager.query<Row[]>(
      `SELECT bill_id AS "billId", balance_cents AS "balanceCents", funded_at AS "fundedAt"
       FROM accounts JOIN escrows ON bill_id = owner_id AND funded_at IS NOT NULL
       WHERE kind = 'escrow' AND balance_cents > 0 AND ($1::uuid IS NULL OR owner_id > $1)
       ORDER BY owner_id LIMIT $2`,
      [cursor, PAGE_SIZE],
    );
    return {
      items: rows.map((row) => ({ ...row, fundedAt: row.fundedAt.toISOString() })),
      nextCursor: rows[PAGE_SIZE - 1]?.billId ?? null,
    };
  }
}

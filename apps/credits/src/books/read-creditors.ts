import { Controller } from '@nestjs/common';
import {
  DEFAULT_PAGE_SIZE,
  invalid,
  readCreditors,
  type AccountKind,
  type CreditorQuery,
  type ReplyOf,
} from '@sanaga/contracts';
import { Handles } from '@sanaga/messaging';
import { Database } from '@sanaga/service-kit';

type Creditors = ReplyOf<typeof readCreditors>;

const CURSOR = /^(\d{1,15})_([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

/** Only what is open is read, however long the history is. */
const DEBTS: Record<CreditorQuery['group'], string> = {
  customers: `
    SELECT customer_id, kind, balance_cents FROM accounts JOIN escrows ON request_id = owner_id
    WHERE kind = 'escrow' AND balance_cents > 0 AND closed_at IS NULL
    UNION ALL SELECT customer_id, 'refunds_owed', amount_cents FROM refunds
    WHERE status IN ('pending', 'sending')`,
  agents: `
    SELECT owner_id, kind, balance_cents FROM accounts
    WHERE kind IN ('credit', 'earnings') AND balance_cents > 0
    UNION ALL SELECT agent_id, 'payouts_owed', amount_cents FROM payouts
    WHERE status IN ('pending', 'sending')`,
};

const owedIn = (account: AccountKind): string =>
  `coalesce(sum(cents) FILTER (WHERE account = '${account}'), 0)::bigint`;

@Controller()
export class ReadCreditors {
  constructor(private readonly database: Database) {}

  @Handles(readCreditors)
  async read({ group, limit = DEFAULT_PAGE_SIZE, cursor }: CreditorQuery): Promise<Creditors> {
    const [, afterCents, afterId] = CURSOR.exec(cursor ?? '') ?? [];
    if (cursor && !afterId) throw invalid({ cursor: { code: 'invalid_cursor' } });
    const rows = await this.database.manager.query<Creditors['items']>(
      `SELECT holder_id AS "holderId", sum(cents)::bigint AS "totalCents",
              ${owedIn('escrow')} AS "escrowCents", ${owedIn('refunds_owed')} AS "refundsCents",
              ${owedIn('credit')} AS "creditCents", ${owedIn('earnings')} AS "earningsCents",
              ${owedIn('payouts_owed')} AS "payoutsCents"
       FROM (${DEBTS[group]}) debt (holder_id, account, cents) GROUP BY holder_id
       HAVING $2::bigint IS NULL OR (sum(cents), holder_id) < ($2, $3::uuid)
       ORDER BY "totalCents" DESC, holder_id DESC LIMIT $1`,
      [limit + 1, afterCents, afterId],
    );
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      items: rows.slice(0, limit),
      nextCursor: last ? `${last.totalCents}_${last.holderId}` : null,
    };
  }
}

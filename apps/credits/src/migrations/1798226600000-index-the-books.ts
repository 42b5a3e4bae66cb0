import { sqlMigration } from '@sanaga/service-kit';

export const indexTheBooks = sqlMigration(
  'IndexTheBooks1798226600000',
  `
    CREATE TABLE ledger_digest (
      id boolean PRIMARY KEY CONSTRAINT ledger_digest_single_check CHECK (id),
      last_position bigint NOT NULL);
    INSERT INTO ledger_digest SELECT true, coalesce(max(last_position), 0) FROM ledger_day_totals;

    CREATE TABLE ledger_pairings (kind text, account_kind text, PRIMARY KEY (kind, account_kind));
    INSERT INTO ledger_pairings
    SELECT DISTINCT kind, account_kind FROM ledger_entries JOIN ledger_transfers ON id = transfer_id;

    CREATE TABLE creditors (
      side text, holder_id uuid, total_cents bigint NOT NULL, escrow_cents bigint NOT NULL,
      refunds_cents bigint NOT NULL, credit_cents bigint NOT NULL, earnings_cents bigint NOT NULL,
      payouts_cents bigint NOT NULL, PRIMARY KEY (side, holder_id));
    INSERT INTO creditors
    SELECT side, CASE side WHEN 'agents' THEN agent_id ELSE customer_id END, sum(amount_cents),
           coalesce(sum(amount_cents) FILTER (WHERE account_kind = 'escrow'), 0),
           coalesce(sum(amount_cents) FILTER (WHERE account_kind = 'refunds_owed'), 0),
           coalesce(sum(amount_cents) FILTER (WHERE account_kind = 'credit'), 0),
           coalesce(sum(amount_cents) FILTER (WHERE account_kind = 'earnings'), 0),
           coalesce(sum(amount_cents) FILTER (WHERE account_kind = 'payouts_owed'), 0)
    FROM ledger_entries JOIN ledger_transfers ON id = transfer_id
    JOIN (VALUES ('escrow', 'customers'), ('refunds_owed', 'customers'), ('credit', 'agents'),
                 ('earnings', 'agents'), ('payouts_owed', 'agents')) AS owed (account_kind, side)
      USING (account_kind)
    LEFT JOIN escrows USING (request_id)
    WHERE position <= (SELECT last_position FROM ledger_digest) GROUP BY 1, 2;
    CREATE INDEX creditors_owed_idx ON creditors (side, total_cents, holder_id) WHERE total_cents > 0;

    CREATE INDEX ON ledger_transfers (agent_id, created_at, id);
  `,
);

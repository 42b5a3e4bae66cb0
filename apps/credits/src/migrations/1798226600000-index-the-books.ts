import { sqlMigration } from '@sanaga/service-kit';

export const indexTheBooks = sqlMigration(
  'IndexTheBooks1798226600000',
  `
    CREATE TABLE ledger_pairings (
      kind text, account_kind text, last_position bigint NOT NULL, PRIMARY KEY (kind, account_kind));
    INSERT INTO ledger_pairings
    SELECT DISTINCT kind, account_kind,
           (SELECT coalesce(max(last_position), 0) FROM ledger_day_totals)
    FROM ledger_entries JOIN ledger_transfers ON id = transfer_id;

    CREATE INDEX escrows_open_idx ON escrows (request_id, customer_id) WHERE closed_at IS NULL;
    CREATE INDEX accounts_funded_idx ON accounts (kind, owner_id, balance_cents)
      WHERE balance_cents > 0;
    DROP INDEX accounts_funded_escrows_idx;
  `,
);

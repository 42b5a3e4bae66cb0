import { sqlMigration } from '@sanaga/service-kit';

export const addStatements = sqlMigration(
  'AddStatements1798209000000',
  `
  CREATE TABLE statement_files (
    id uuid PRIMARY KEY,
    key text NOT NULL,
    created_at timestamptz(3) NOT NULL
  );

  CREATE TABLE statements (
    id uuid PRIMARY KEY,
    mobile_provider text NOT NULL,
    digest text NOT NULL UNIQUE,
    first_day date NOT NULL,
    last_day date NOT NULL,
    line_count integer NOT NULL,
    total_cents bigint NOT NULL,
    created_at timestamptz(3) NOT NULL
  );
  CREATE INDEX ON statements (created_at, id);

  CREATE TABLE statement_lines (
    statement_id uuid NOT NULL REFERENCES statements ON DELETE CASCADE,
    row_number integer NOT NULL,
    reference text NOT NULL,
    received_at timestamptz(3) NOT NULL,
    sender text,
    amount_cents bigint NOT NULL,
    is_repeated boolean NOT NULL,
    PRIMARY KEY (statement_id, row_number)
  );
  CREATE INDEX ON statement_lines (reference);

  CREATE INDEX remittances_transfers_idx ON remittances (mobile_provider, status, created_at, id)
    WHERE method = 'transfer';
  CREATE INDEX payouts_outgoing_reference_idx
    ON payouts (upper(replace(outgoing_reference, ' ', '')));
  CREATE INDEX refunds_outgoing_reference_idx
    ON refunds (upper(replace(outgoing_reference, ' ', '')));
  `,
);

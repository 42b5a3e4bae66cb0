import { sqlMigration } from '@sanaga/service-kit';

export const createRemittances = sqlMigration(
  'CreateRemittances1798192100000',
  `
  CREATE TABLE settings (
    only_row boolean PRIMARY KEY,
    min_deposit_cents bigint NOT NULL,
    max_deposit_cents bigint NOT NULL,
    CONSTRAINT settings_only_row_check CHECK (only_row),
    CONSTRAINT settings_amounts_check CHECK (
      min_deposit_cents >= 0 AND min_deposit_cents % 100 = 0 AND
      max_deposit_cents >= 0 AND max_deposit_cents % 100 = 0
    ),
    CONSTRAINT settings_deposit_bounds_check CHECK (
      min_deposit_cents BETWEEN 100 AND max_deposit_cents
    )
  );
  INSERT INTO settings (only_row, min_deposit_cents, max_deposit_cents)
    VALUES (true, 1000, 10000000);

  CREATE TABLE deposit_numbers (
    mobile_provider text PRIMARY KEY,
    phone_number text NOT NULL,
    account_name text NOT NULL,
    CONSTRAINT deposit_numbers_provider_check CHECK (
      mobile_provider IN ('mtn_mobile_money', 'orange_money')
    )
  );

  CREATE TABLE remittances (
    id uuid PRIMARY KEY,
    purpose text NOT NULL,
    method text NOT NULL,
    sender_id uuid NOT NULL,
    request_id uuid,
    mobile_provider text NOT NULL,
    transaction_reference text NOT NULL,
    canonical_reference text NOT NULL,
    phone_number text NOT NULL,
    amount_cents bigint NOT NULL,
    received_cents bigint,
    refund_cents bigint NOT NULL,
    status text NOT NULL,
    admin_notes text,
    reviewed_by uuid,
    reviewed_at timestamptz(3),
    version integer NOT NULL,
    created_at timestamptz(3) NOT NULL,
    CONSTRAINT remittances_purpose_check CHECK (purpose IN ('deposit', 'payment')),
    CONSTRAINT remittances_method_check CHECK (method IN ('transfer')),
    CONSTRAINT remittances_provider_check CHECK (
      mobile_provider IN ('mtn_mobile_money', 'orange_money')
    ),
    CONSTRAINT remittances_status_check CHECK (status IN ('pending', 'approved', 'rejected')),
    CONSTRAINT remittances_amounts_check CHECK (
      amount_cents >= 0 AND amount_cents % 100 = 0 AND
      received_cents >= 0 AND received_cents % 100 = 0 AND
      refund_cents >= 0 AND refund_cents % 100 = 0
    ),
    CONSTRAINT remittances_request_check CHECK ((purpose = 'payment') = (request_id IS NOT NULL)),
    CONSTRAINT remittances_received_check CHECK (
      (status = 'approved') = (received_cents IS NOT NULL)
    ),
    CONSTRAINT remittances_refund_check CHECK (refund_cents <= coalesce(received_cents, 0)),
    CONSTRAINT remittances_reviewer_check CHECK (reviewed_by <> sender_id)
  );
  CREATE UNIQUE INDEX remittances_reference_idx
    ON remittances (mobile_provider, canonical_reference) WHERE status <> 'rejected';
  CREATE INDEX ON remittances (sender_id, created_at, id);
  CREATE INDEX ON remittances (request_id);
  `,
);

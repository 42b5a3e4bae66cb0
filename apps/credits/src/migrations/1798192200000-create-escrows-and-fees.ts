import { sqlMigration } from '@sanaga/service-kit';

export const createEscrowsAndFees = sqlMigration(
  'CreateEscrowsAndFees1798192200000',
  `
  CREATE TABLE escrows (
    request_id uuid PRIMARY KEY,
    customer_id uuid NOT NULL,
    payment_id uuid REFERENCES remittances,
    funded_at timestamptz(3),
    closed_at timestamptz(3),
    CONSTRAINT escrows_funding_check CHECK ((payment_id IS NULL) = (funded_at IS NULL))
  );

  CREATE TABLE refunds (
    id uuid PRIMARY KEY,
    payment_id uuid NOT NULL REFERENCES remittances,
    request_id uuid NOT NULL,
    customer_id uuid NOT NULL,
    reason text NOT NULL,
    status text NOT NULL,
    amount_cents bigint NOT NULL,
    version integer NOT NULL,
    created_at timestamptz(3) NOT NULL,
    UNIQUE (payment_id, reason),
    CONSTRAINT refunds_reason_check CHECK (
      reason IN ('short_payment', 'excess_payment', 'second_payment', 'late_payment', 'settlement')
    ),
    CONSTRAINT refunds_status_check CHECK (status IN ('pending')),
    CONSTRAINT refunds_amount_check CHECK (amount_cents > 0 AND amount_cents % 100 = 0)
  );

  CREATE TABLE commission_records (
    id uuid PRIMARY KEY REFERENCES escrows,
    agent_id uuid NOT NULL,
    status text NOT NULL,
    shipping_cents bigint NOT NULL,
    commission_cents bigint NOT NULL,
    allowance_cents bigint NOT NULL,
    platform_cents bigint NOT NULL,
    created_at timestamptz(3) NOT NULL,
    CONSTRAINT commission_records_status_check CHECK (status IN ('pending')),
    CONSTRAINT commission_records_amounts_check CHECK (
      shipping_cents >= 0 AND shipping_cents % 100 = 0 AND
      commission_cents >= 0 AND commission_cents % 100 = 0 AND
      allowance_cents >= 0 AND allowance_cents % 100 = 0 AND
      platform_cents >= 0 AND platform_cents % 100 = 0
    )
  );
  CREATE INDEX ON commission_records (agent_id, created_at, id);

  CREATE TABLE claim_fees (
    claim_id uuid PRIMARY KEY,
    request_id uuid NOT NULL,
    agent_id uuid NOT NULL,
    transfer_id uuid REFERENCES ledger_transfers,
    charged_at timestamptz(3),
    voided_at timestamptz(3)
  );
  `,
);

import { sqlMigration } from '@sanaga/service-kit';

export const addRefundsAndPayouts = sqlMigration(
  'AddRefundsAndPayouts1798195500100',
  `
  ALTER TABLE ledger_transfers
    DROP CONSTRAINT ledger_transfers_kind_check,
    ADD CONSTRAINT ledger_transfers_kind_check CHECK (
      kind IN (
        'deposit', 'payment', 'claim_fee', 'claim_fee_return', 'release', 'escrow_refund',
        'refund', 'refund_return', 'chargeback', 'chargeback_recovery',
        'earnings_to_credit', 'payout_reservation', 'payout_return', 'payout'
      )
    );
  CREATE INDEX ON ledger_transfers (agent_id);
  ALTER TABLE ledger_entries
    DROP CONSTRAINT ledger_entries_owner_check,
    ADD CONSTRAINT ledger_entries_owner_check CHECK (
      (owner_id IS NULL) = (account_kind IN (
        'cash', 'refunds_owed', 'payouts_owed', 'fees', 'platform_share', 'chargeback_losses'
      ))
    );

  ALTER TABLE refunds
    ADD method text,
    ADD mobile_provider text,
    ADD payment_reference text,
    ADD send_count integer NOT NULL DEFAULT 0,
    ADD next_check_at timestamptz(3),
    ADD failure text,
    ADD outgoing_reference text,
    ADD transfer_id uuid REFERENCES ledger_transfers,
    ADD completed_at timestamptz(3),
    DROP CONSTRAINT refunds_status_check,
    ADD CONSTRAINT refunds_status_check CHECK (
      status IN ('pending', 'sending', 'completed', 'charged_back')
    ),
    ADD CONSTRAINT refunds_transfer_check CHECK ((status = 'completed') = (transfer_id IS NOT NULL));
  UPDATE refunds SET (method, mobile_provider, payment_reference) = (
    SELECT method, mobile_provider, transaction_reference FROM remittances WHERE id = payment_id
  );
  ALTER TABLE refunds ALTER method SET NOT NULL, ALTER payment_reference SET NOT NULL;
  CREATE INDEX ON refunds (request_id);
  CREATE INDEX refunds_due_idx ON refunds (next_check_at) WHERE next_check_at IS NOT NULL;

  CREATE TABLE chargebacks (
    id uuid PRIMARY KEY,
    provider_id text NOT NULL UNIQUE,
    payment_id uuid NOT NULL REFERENCES remittances,
    status text NOT NULL,
    amount_cents bigint NOT NULL,
    recovered_cents bigint NOT NULL,
    version integer NOT NULL,
    created_at timestamptz(3) NOT NULL,
    CONSTRAINT chargebacks_status_check CHECK (status IN ('open', 'won', 'lost')),
    CONSTRAINT chargebacks_recovered_check CHECK (recovered_cents BETWEEN 0 AND amount_cents)
  );
  CREATE INDEX ON chargebacks (payment_id);

  ALTER TABLE commission_records
    DROP CONSTRAINT commission_records_status_check,
    ADD CONSTRAINT commission_records_status_check CHECK (status IN ('pending', 'paid'));

  CREATE TABLE payout_numbers (
    agent_id uuid PRIMARY KEY,
    mobile_provider text NOT NULL,
    phone_number text NOT NULL,
    usable_from timestamptz(3) NOT NULL,
    CONSTRAINT payout_numbers_provider_check CHECK (
      mobile_provider IN ('mtn_mobile_money', 'orange_money')
    )
  );

  CREATE TABLE payouts (
    id uuid PRIMARY KEY,
    agent_id uuid NOT NULL,
    status text NOT NULL,
    amount_cents bigint NOT NULL,
    mobile_provider text NOT NULL,
    phone_number text NOT NULL,
    reservation_id uuid NOT NULL REFERENCES ledger_transfers,
    send_count integer NOT NULL,
    next_check_at timestamptz(3),
    failure text,
    outgoing_reference text,
    admin_notes text,
    reviewed_by uuid,
    version integer NOT NULL,
    created_at timestamptz(3) NOT NULL,
    CONSTRAINT payouts_status_check CHECK (status IN ('pending', 'sending', 'paid', 'rejected')),
    CONSTRAINT payouts_amount_check CHECK (amount_cents > 0 AND amount_cents % 100 = 0),
    CONSTRAINT payouts_reference_check CHECK ((status = 'paid') = (outgoing_reference IS NOT NULL)),
    CONSTRAINT payouts_reviewer_check CHECK (reviewed_by <> agent_id)
  );
  CREATE INDEX ON payouts (agent_id, created_at, id);
  CREATE INDEX payouts_due_idx ON payouts (next_check_at) WHERE next_check_at IS NOT NULL;
  `,
);

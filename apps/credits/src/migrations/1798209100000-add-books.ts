import { openAccountsOnly } from '@sanaga/messaging';
import { sqlMigration } from '@sanaga/service-kit';

export const addBooks = sqlMigration(
  'AddBooks1798209100000',
  `
  ALTER TABLE ledger_transfers
    DROP CONSTRAINT ledger_transfers_kind_check,
    ADD CONSTRAINT ledger_transfers_kind_check CHECK (
      kind IN (
        'deposit', 'payment', 'claim_fee', 'claim_fee_return', 'release', 'escrow_refund',
        'refund', 'refund_return', 'chargeback', 'chargeback_recovery',
        'earnings_to_credit', 'payout_reservation', 'payout_return', 'payout', 'adjustment'
      )
    );
  ALTER TABLE ledger_entries
    DROP CONSTRAINT ledger_entries_owner_check,
    ADD CONSTRAINT ledger_entries_owner_check CHECK (
      (owner_id IS NULL) = (account_kind IN (
        'cash', 'refunds_owed', 'payouts_owed', 'fees', 'platform_share', 'chargeback_losses',
        'adjustments'
      ))
    );
  CREATE INDEX ON ledger_transfers (created_at, id);
  CREATE INDEX ON ledger_transfers (kind, created_at, id);
  CREATE INDEX ledger_transfers_request_idx ON ledger_transfers (right(request_id::text, 8));

  CREATE TABLE adjustments (
    id uuid PRIMARY KEY REFERENCES ledger_transfers,
    gain_cents bigint NOT NULL,
    reason text NOT NULL,
    made_by uuid NOT NULL,
    agent_id uuid,
    CONSTRAINT adjustments_author_check CHECK (made_by <> agent_id)
  );
  ${openAccountsOnly('adjustments', 'agent_id')}
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON adjustments
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

  CREATE TABLE ledger_day_totals (
    day date NOT NULL,
    account_kind text NOT NULL,
    debit_cents bigint NOT NULL,
    credit_cents bigint NOT NULL,
    last_position bigint NOT NULL,
    PRIMARY KEY (day, account_kind)
  );

  CREATE INDEX refunds_unsent_idx ON refunds (customer_id) WHERE status IN ('pending', 'sending');
  CREATE INDEX payouts_unpaid_idx ON payouts (agent_id) WHERE status IN ('pending', 'sending');
  ALTER TABLE payouts ADD sending_since timestamptz(3);
  CREATE INDEX ON chargebacks (created_at, id);
  `,
);

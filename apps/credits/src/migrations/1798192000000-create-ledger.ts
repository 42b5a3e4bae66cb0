import { sqlMigration } from '@sanaga/service-kit';

export const createLedger = sqlMigration(
  'CreateLedger1798192000000',
  `
  CREATE TABLE accounts (
    kind text NOT NULL,
    owner_id uuid NOT NULL,
    balance_cents bigint NOT NULL,
    PRIMARY KEY (kind, owner_id),
    CONSTRAINT accounts_kind_check CHECK (kind IN ('credit', 'earnings', 'escrow')),
    CONSTRAINT accounts_floor_check CHECK (balance_cents >= 0)
  );
  CREATE INDEX accounts_funded_escrows_idx ON accounts (owner_id)
    WHERE kind = 'escrow' AND balance_cents > 0;

  CREATE TABLE ledger_transfers (
    id uuid PRIMARY KEY,
    operation_id text NOT NULL UNIQUE,
    kind text NOT NULL,
    request_id uuid,
    agent_id uuid,
    reverses_id uuid UNIQUE REFERENCES ledger_transfers,
    entry_count integer NOT NULL,
    created_at timestamptz(3) NOT NULL,
    CONSTRAINT ledger_transfers_kind_check CHECK (
      kind IN ('deposit', 'payment', 'claim_fee', 'claim_fee_return', 'release', 'escrow_refund')
    ),
    CONSTRAINT ledger_transfers_entry_count_check CHECK (entry_count >= 2)
  );

  CREATE TABLE ledger_entries (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    transfer_id uuid NOT NULL REFERENCES ledger_transfers,
    account_kind text NOT NULL,
    owner_id uuid,
    amount_cents bigint NOT NULL,
    balance_after_cents bigint,
    FOREIGN KEY (account_kind, owner_id) REFERENCES accounts,
    CONSTRAINT ledger_entries_amount_check CHECK (amount_cents <> 0 AND amount_cents % 100 = 0),
    CONSTRAINT ledger_entries_owner_check CHECK (
      (owner_id IS NULL) = (account_kind IN ('cash', 'refunds_owed', 'fees', 'platform_share'))
    ),
    CONSTRAINT ledger_entries_balance_check CHECK (
      (owner_id IS NULL) = (balance_after_cents IS NULL)
    )
  );
  CREATE INDEX ON ledger_entries (transfer_id);
  CREATE INDEX ON ledger_entries (account_kind, owner_id, position);

  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_transfers
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON ledger_entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

  -- Runs at commit, when every entry is written. Its argument names the transfer id's column.
  CREATE FUNCTION require_balanced_transfer() RETURNS trigger LANGUAGE plpgsql AS $$
  DECLARE
    checked_id uuid := to_jsonb(NEW) ->> TG_ARGV[0];
  BEGIN
    PERFORM FROM ledger_transfers JOIN ledger_entries ON transfer_id = id WHERE id = checked_id
      GROUP BY id HAVING sum(amount_cents) = 0 AND count(*) = entry_count;
    IF NOT FOUND THEN
      RAISE EXCEPTION 'Transfer % must have its stated entries, and they must sum to zero', checked_id
        USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
    END IF;
    RETURN NULL;
  END $$;
  CREATE CONSTRAINT TRIGGER balanced AFTER INSERT ON ledger_transfers INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION require_balanced_transfer('id');
  CREATE CONSTRAINT TRIGGER balanced AFTER INSERT ON ledger_entries INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION require_balanced_transfer('transfer_id');
  `,
);

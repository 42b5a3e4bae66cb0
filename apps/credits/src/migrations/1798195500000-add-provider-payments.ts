import { sqlMigration } from '@sanaga/service-kit';

export const addProviderPayments = sqlMigration(
  'AddProviderPayments1798195500000',
  `
  ALTER TABLE remittances
    ALTER mobile_provider DROP NOT NULL,
    ALTER phone_number DROP NOT NULL,
    ADD redirect_url text,
    ADD failure text,
    DROP CONSTRAINT remittances_method_check,
    ADD CONSTRAINT remittances_method_check CHECK (
      method IN ('card', 'mtn_mobile_money', 'orange_money', 'transfer')
    ),
    ADD CONSTRAINT remittances_card_check CHECK ((method = 'card') = (mobile_provider IS NULL));

  CREATE TABLE checkouts (
    id uuid PRIMARY KEY REFERENCES remittances,
    provider_id text,
    callback_token text NOT NULL UNIQUE,
    language text NOT NULL,
    is_started boolean NOT NULL DEFAULT false,
    next_check_at timestamptz(3),
    created_at timestamptz(3) NOT NULL
  );
  CREATE INDEX ON checkouts (provider_id);
  CREATE INDEX checkouts_due_idx ON checkouts (next_check_at) WHERE next_check_at IS NOT NULL;

  CREATE TABLE stripe_events (id text PRIMARY KEY, created_at timestamptz(3) NOT NULL);
  `,
);

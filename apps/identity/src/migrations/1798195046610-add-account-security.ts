import { sqlMigration } from '@sanaga/service-kit';

export const addAccountSecurity = sqlMigration(
  'AddAccountSecurity1798195046610',
  `
    CREATE TABLE attempt_counts (
      key text NOT NULL,
      attempts integer NOT NULL,
      expires_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT attempt_counts_pkey PRIMARY KEY (key)
    );

    CREATE INDEX attempt_counts_expires_at_idx ON attempt_counts  (expires_at);

    CREATE TABLE second_factors (
      id uuid NOT NULL,
      user_id uuid NOT NULL,
      factor_type text NOT NULL,
      friendly_name text,
      phone text,
      sealed_secret text,
      code_expires_at TIMESTAMP(3) WITH TIME ZONE,
      last_used_step integer NOT NULL DEFAULT '0',
      confirmed_at TIMESTAMP(3) WITH TIME ZONE,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT second_factors_type_check CHECK (factor_type IN ('totp', 'phone')),
      CONSTRAINT second_factors_pkey PRIMARY KEY (id)
    );

    CREATE INDEX second_factors_user_id_idx ON second_factors  (user_id);

    CREATE TABLE recovery_codes (
      user_id uuid NOT NULL,
      code_hash text NOT NULL,
      CONSTRAINT recovery_codes_pkey PRIMARY KEY (user_id, code_hash)
    );

    CREATE TABLE site_content (
      id integer NOT NULL,
      content jsonb NOT NULL,
      CONSTRAINT site_content_one_row_check CHECK (id = 1),
      CONSTRAINT site_content_pkey PRIMARY KEY (id)
    );

    ALTER TABLE second_factors
    ADD CONSTRAINT second_factors_user_id_fkey FOREIGN KEY (user_id) REFERENCES accounts (id) ON DELETE CASCADE ON UPDATE NO ACTION;

    ALTER TABLE recovery_codes
    ADD CONSTRAINT recovery_codes_user_id_fkey FOREIGN KEY (user_id) REFERENCES accounts (id) ON DELETE CASCADE ON UPDATE NO ACTION;
  `,
);

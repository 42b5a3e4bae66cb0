import { sqlMigration } from '@sanaga/service-kit';

export const createAccounts = sqlMigration(
  'CreateAccounts1798193971055',
  `
    CREATE TABLE accounts (
      id uuid NOT NULL,
      email text NOT NULL,
      email_verified_at TIMESTAMP(3) WITH TIME ZONE,
      verification_resends integer NOT NULL,
      verification_resent_at TIMESTAMP(3) WITH TIME ZONE,
      password_hash text,
      google_subject text,
      is_admin boolean NOT NULL,
      suspended_at TIMESTAMP(3) WITH TIME ZONE,
      first_name text,
      last_name text,
      has_single_name boolean NOT NULL,
      date_of_birth date,
      nationality text,
      country_of_residence text,
      city text,
      address text,
      phone text,
      whatsapp_number text,
      avatar_key text,
      language text NOT NULL,
      theme text NOT NULL,
      notifications_enabled boolean NOT NULL,
      email_notifications boolean NOT NULL,
      login_notifications boolean NOT NULL,
      session_timeout integer NOT NULL,
      version integer NOT NULL,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT accounts_email_key UNIQUE (email),
      CONSTRAINT accounts_google_subject_key UNIQUE (google_subject),
      CONSTRAINT accounts_session_timeout_check CHECK (session_timeout BETWEEN 1 AND 720),
      CONSTRAINT accounts_pkey PRIMARY KEY (id)
    );

    CREATE TABLE signing_keys (
      id uuid NOT NULL,
      public_key text NOT NULL,
      sealed_private_key text NOT NULL,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT signing_keys_pkey PRIMARY KEY (id)
    );

    CREATE TABLE links (
      token_hash text NOT NULL,
      user_id uuid NOT NULL,
      purpose text NOT NULL,
      email text NOT NULL,
      expires_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT links_pkey PRIMARY KEY (token_hash)
    );

    CREATE INDEX links_user_id_idx ON links  (user_id);

    CREATE INDEX links_expires_at_idx ON links  (expires_at);

    CREATE TABLE sign_ins (
      id uuid NOT NULL,
      user_id uuid NOT NULL,
      assurance text NOT NULL,
      device text,
      ip_address text NOT NULL,
      last_active_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      expires_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT sign_ins_pkey PRIMARY KEY (id)
    );

    CREATE INDEX sign_ins_user_id_idx ON sign_ins  (user_id);

    CREATE INDEX sign_ins_expires_at_idx ON sign_ins  (expires_at);

    CREATE TABLE refresh_tokens (
      token_hash text NOT NULL,
      sign_in_id uuid NOT NULL,
      parent_hash text,
      retired_at TIMESTAMP(3) WITH TIME ZONE,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT refresh_tokens_pkey PRIMARY KEY (token_hash)
    );

    CREATE INDEX refresh_tokens_sign_in_id_idx ON refresh_tokens  (sign_in_id);

    CREATE TABLE legal_documents (
      id uuid NOT NULL,
      document_type text NOT NULL,
      version text NOT NULL,
      texts jsonb NOT NULL,
      effective_date date NOT NULL,
      is_active boolean NOT NULL,
      created_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT legal_documents_document_type_version_key UNIQUE (document_type, version),
      CONSTRAINT legal_documents_pkey PRIMARY KEY (id)
    );

    CREATE UNIQUE INDEX legal_documents_active_idx ON legal_documents (document_type)
    WHERE
      is_active;

    CREATE TABLE legal_acceptances (
      user_id uuid NOT NULL,
      document_id uuid NOT NULL,
      accepted_at TIMESTAMP(3) WITH TIME ZONE NOT NULL,
      CONSTRAINT legal_acceptances_pkey PRIMARY KEY (user_id, document_id)
    );

    ALTER TABLE links
    ADD CONSTRAINT links_user_id_fkey FOREIGN KEY (user_id) REFERENCES accounts (id) ON DELETE CASCADE ON UPDATE NO ACTION;

    ALTER TABLE sign_ins
    ADD CONSTRAINT sign_ins_user_id_fkey FOREIGN KEY (user_id) REFERENCES accounts (id) ON DELETE CASCADE ON UPDATE NO ACTION;

    ALTER TABLE refresh_tokens
    ADD CONSTRAINT refresh_tokens_sign_in_id_fkey FOREIGN KEY (sign_in_id) REFERENCES sign_ins (id) ON DELETE CASCADE ON UPDATE NO ACTION;

    ALTER TABLE legal_acceptances
    ADD CONSTRAINT legal_acceptances_user_id_fkey FOREIGN KEY (user_id) REFERENCES accounts (id) ON DELETE CASCADE ON UPDATE NO ACTION;

    ALTER TABLE legal_acceptances
    ADD CONSTRAINT legal_acceptances_document_id_fkey FOREIGN KEY (document_id) REFERENCES legal_documents (id) ON DELETE NO ACTION ON UPDATE NO ACTION;
  `,
);

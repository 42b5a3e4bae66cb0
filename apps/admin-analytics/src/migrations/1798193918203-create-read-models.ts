import { sqlMigration } from '@sanaga/service-kit';

export const createReadModels = sqlMigration(
  'CreateReadModels1798193918203',
  `
    CREATE TABLE audit_log (
      id uuid NOT NULL,
      actor_id uuid,
      action text NOT NULL,
      object_id text NOT NULL,
      facts jsonb NOT NULL,
      correlation_id text NOT NULL,
      created_at timestamptz(3) NOT NULL,
      CONSTRAINT audit_log_pkey PRIMARY KEY (id)
    );
    CREATE INDEX audit_log_object_id_created_at_idx ON audit_log (object_id, created_at);
    CREATE INDEX audit_log_actor_id_created_at_idx ON audit_log (actor_id, created_at);
    CREATE TRIGGER audit_log_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log
      FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

    CREATE TABLE daily_totals (
      day date NOT NULL,
      figure text NOT NULL,
      amount bigint NOT NULL,
      CONSTRAINT daily_totals_pkey PRIMARY KEY (day, figure)
    );

    CREATE TABLE applications (
      id uuid NOT NULL,
      status text NOT NULL,
      version integer NOT NULL,
      created_at timestamptz(3) NOT NULL,
      CONSTRAINT applications_pkey PRIMARY KEY (id)
    );

    CREATE TABLE disputes (
      id uuid NOT NULL,
      request_id uuid NOT NULL,
      customer_id uuid NOT NULL,
      agent_id uuid NOT NULL,
      opened_by uuid NOT NULL,
      dispute_type text NOT NULL,
      status text NOT NULL,
      version integer NOT NULL,
      created_at timestamptz(3) NOT NULL,
      CONSTRAINT disputes_pkey PRIMARY KEY (id)
    );

    CREATE TABLE credit_transactions (
      id uuid NOT NULL,
      agent_id uuid NOT NULL,
      kind text NOT NULL,
      amount_cents bigint NOT NULL,
      created_at timestamptz(3) NOT NULL,
      CONSTRAINT credit_transactions_pkey PRIMARY KEY (id)
    );
    CREATE INDEX credit_transactions_created_at_id_idx ON credit_transactions (created_at, id);

    CREATE TABLE claiming_pauses (
      id uuid NOT NULL,
      is_paused boolean NOT NULL,
      version integer NOT NULL,
      CONSTRAINT claiming_pauses_pkey PRIMARY KEY (id)
    );

    CREATE TABLE requests (
      id uuid NOT NULL,
      customer_id uuid NOT NULL,
      agent_id uuid,
      document_type jsonb NOT NULL,
      town text NOT NULL,
      status text NOT NULL,
      payment_status text NOT NULL,
      is_disputed boolean NOT NULL,
      needs_decision boolean NOT NULL,
      express boolean NOT NULL,
      service_cents bigint NOT NULL,
      total_cents bigint NOT NULL,
      search_text text NOT NULL,
      version integer NOT NULL,
      created_at timestamptz(3) NOT NULL,
      delivered_at timestamptz(3),
      CONSTRAINT requests_pkey PRIMARY KEY (id)
    );
    CREATE INDEX requests_search_idx ON requests USING gin (search_text gin_trgm_ops);
    CREATE INDEX requests_needs_decision_idx ON requests (created_at, id) WHERE needs_decision;
    CREATE INDEX requests_agent_id_idx ON requests (agent_id);
    CREATE INDEX requests_customer_id_idx ON requests (customer_id);
    CREATE INDEX requests_status_created_at_id_idx ON requests (status, created_at, id);
    CREATE INDEX requests_created_at_id_idx ON requests (created_at, id);

    CREATE TABLE deposits (
      id uuid NOT NULL,
      sender_id uuid NOT NULL,
      status text NOT NULL,
      mobile_provider text NOT NULL,
      transaction_reference text NOT NULL,
      phone_number text NOT NULL,
      amount_cents bigint NOT NULL,
      received_cents bigint,
      admin_notes text,
      search_text text NOT NULL,
      version integer NOT NULL,
      created_at timestamptz(3) NOT NULL,
      reviewed_at timestamptz(3),
      CONSTRAINT deposits_pkey PRIMARY KEY (id)
    );
    CREATE INDEX deposits_search_idx ON deposits USING gin (search_text gin_trgm_ops);
    CREATE INDEX deposits_sender_id_idx ON deposits (sender_id);
    CREATE INDEX deposits_status_created_at_id_idx ON deposits (status, created_at, id);
    CREATE INDEX deposits_created_at_id_idx ON deposits (created_at, id);

    CREATE TABLE payments (
      id uuid NOT NULL,
      sender_id uuid NOT NULL,
      status text NOT NULL,
      mobile_provider text NOT NULL,
      transaction_reference text NOT NULL,
      phone_number text NOT NULL,
      amount_cents bigint NOT NULL,
      received_cents bigint,
      admin_notes text,
      search_text text NOT NULL,
      version integer NOT NULL,
      created_at timestamptz(3) NOT NULL,
      reviewed_at timestamptz(3),
      request_id uuid NOT NULL,
      refund_cents bigint NOT NULL,
      CONSTRAINT payments_pkey PRIMARY KEY (id)
    );
    CREATE INDEX payments_search_idx ON payments USING gin (search_text gin_trgm_ops);
    CREATE INDEX payments_sender_id_idx ON payments (sender_id);
    CREATE INDEX payments_status_created_at_id_idx ON payments (status, created_at, id);
    CREATE INDEX payments_created_at_id_idx ON payments (created_at, id);

    CREATE TABLE agents (
      id uuid NOT NULL,
      agent_code text NOT NULL,
      is_active boolean NOT NULL,
      search_text text NOT NULL,
      version integer NOT NULL,
      CONSTRAINT agents_pkey PRIMARY KEY (id)
    );
    CREATE INDEX agents_search_idx ON agents USING gin (search_text gin_trgm_ops);

    CREATE TABLE users (
      id uuid NOT NULL,
      name text,
      email text,
      email_verified boolean NOT NULL,
      is_admin boolean NOT NULL,
      search_text text NOT NULL,
      version integer NOT NULL,
      created_at timestamptz(3) NOT NULL,
      CONSTRAINT users_pkey PRIMARY KEY (id)
    );
    CREATE INDEX users_search_idx ON users USING gin (search_text gin_trgm_ops);
    CREATE INDEX users_admins_idx ON users (created_at, id) WHERE is_admin;
    CREATE INDEX users_unverified_idx ON users (created_at, id) WHERE NOT email_verified;
    CREATE INDEX users_created_at_id_idx ON users (created_at, id);

    CREATE TABLE credit_balances (
      agent_id uuid NOT NULL,
      balance_cents bigint NOT NULL,
      CONSTRAINT credit_balances_pkey PRIMARY KEY (agent_id)
    );
  `,
);

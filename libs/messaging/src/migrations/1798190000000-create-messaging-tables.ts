import { sqlMigration } from '@sanaga/service-kit';

export const createMessagingTables = sqlMigration(
  'CreateMessagingTables1798190000000',
  `
  CREATE TABLE outbox (
    position bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    event jsonb NOT NULL,
    person_id uuid,
    personal jsonb,
    published_at timestamptz,
    CONSTRAINT outbox_personal_has_owner CHECK (personal IS NULL OR person_id IS NOT NULL)
  );
  CREATE INDEX outbox_pending_idx ON outbox (position) WHERE published_at IS NULL;
  CREATE INDEX outbox_person_id_idx ON outbox (person_id) WHERE personal IS NOT NULL;

  -- One row: which stream the outbox was last published to.
  CREATE TABLE outbox_stream (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    created_at timestamptz
  );
  INSERT INTO outbox_stream DEFAULT VALUES;

  CREATE TABLE inbox (
    event_id uuid PRIMARY KEY,
    applied_at timestamptz NOT NULL DEFAULT now()
  );

  CREATE TABLE parked_events (
    event_id uuid PRIMARY KEY,
    event jsonb NOT NULL,
    error text NOT NULL,
    parked_at timestamptz NOT NULL DEFAULT now(),
    replay boolean NOT NULL DEFAULT false
  );

  CREATE TABLE idempotency_keys (
    actor_id uuid NOT NULL,
    key text NOT NULL,
    fingerprint text NOT NULL,
    reply json NOT NULL,
    created_at timestamptz NOT NULL,
    PRIMARY KEY (actor_id, key)
  );
  CREATE INDEX idempotency_keys_created_at_idx ON idempotency_keys (created_at);

  -- For the triggers of tables that may only grow, such as the ledger and the audit log.
  CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
  END $$;
  `,
);

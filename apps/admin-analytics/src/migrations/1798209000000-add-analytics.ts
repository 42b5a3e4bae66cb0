import { sqlMigration } from '@sanaga/service-kit';

export const addAnalytics = sqlMigration(
  'AddAnalytics1798209000000',
  `
  ALTER TABLE requests
    ADD offered_at timestamptz(3), ADD agent_assigned_at timestamptz(3), ADD stars smallint;

  CREATE TABLE breakdowns (
    dimension text NOT NULL,
    span text NOT NULL,
    starts_on date NOT NULL,
    key text NOT NULL,
    requests bigint NOT NULL,
    claims bigint NOT NULL,
    claim_seconds bigint NOT NULL,
    deliveries bigint NOT NULL,
    delivery_seconds bigint NOT NULL,
    revenue_cents bigint NOT NULL,
    ratings bigint NOT NULL,
    stars bigint NOT NULL,
    PRIMARY KEY (dimension, span, starts_on, key)
  );

  CREATE TABLE document_types (
    id uuid PRIMARY KEY,
    names jsonb NOT NULL,
    version bigint NOT NULL
  );

  CREATE TABLE rebuilds (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    step integer NOT NULL DEFAULT 0,
    sources jsonb,
    events_replayed integer NOT NULL DEFAULT 0,
    events_parked integer NOT NULL DEFAULT 0,
    requested_at timestamptz(3) NOT NULL DEFAULT now(),
    finished_at timestamptz(3)
  );

  -- The new figures have to count the past too.
  INSERT INTO rebuilds SELECT WHERE EXISTS (SELECT FROM inbox);
  `,
);

import { sqlMigration } from '@sanaga/service-kit';

export const createOutboxCursors = sqlMigration(
  'CreateOutboxCursors1798625590548',
  `
  -- How far this service has compared each publisher's outbox with its inbox.
  CREATE TABLE outbox_cursors (
    source text PRIMARY KEY,
    position bigint NOT NULL DEFAULT 0,
    -- Null once the cursor is past the events that came before this service's time.
    since timestamptz
  );

  -- One row. This service answers for what the stream held when it last ran, and all that follows.
  CREATE TABLE inbox_start (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    since timestamptz NOT NULL
  );
  INSERT INTO inbox_start (since)
    SELECT coalesce(max(applied_at), now()) - interval '3 days' FROM inbox;
  `,
);

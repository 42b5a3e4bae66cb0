import { sqlMigration } from '@sanaga/service-kit';

export const completeLists = sqlMigration(
  'CompleteLists1798209100000',
  `
    ALTER TABLE users ADD is_suspended boolean NOT NULL DEFAULT false;
    CREATE INDEX users_suspended_idx ON users (created_at, id) WHERE is_suspended;

    ALTER TABLE agents
      ADD max_active_requests integer NOT NULL DEFAULT 5,
      ADD coverage_areas text[] NOT NULL DEFAULT '{}';

    ALTER TABLE requests
      ADD needs_screening boolean NOT NULL DEFAULT false,
      ADD is_offered boolean NOT NULL DEFAULT false,
      ADD is_overdue boolean NOT NULL DEFAULT false,
      ADD is_reported_unobtainable boolean NOT NULL DEFAULT false;
    CREATE INDEX requests_offered_idx ON requests (created_at, id) WHERE is_offered;
    CREATE INDEX requests_open_idx ON requests (agent_id)
      WHERE status IN ('agent_assigned', 'processing', 'certified', 'shipped');

    ALTER TABLE disputes ADD priority text NOT NULL DEFAULT 'medium', ADD outcome text;
    CREATE INDEX disputes_newest_idx ON disputes (created_at, id);
    CREATE INDEX disputes_by_status_idx ON disputes (status, created_at, id);

    CREATE INDEX credit_transactions_by_agent_idx ON credit_transactions (agent_id);
    CREATE INDEX credit_transactions_by_kind_idx ON credit_transactions (kind, created_at, id);

    CREATE INDEX audit_log_newest_idx ON audit_log (created_at, id);
    CREATE INDEX audit_log_by_action_idx ON audit_log (action, created_at, id);
    CREATE INDEX audit_log_search_idx ON audit_log
      USING gin (lower(object_id || ' ' || facts::text) gin_trgm_ops);
  `,
);

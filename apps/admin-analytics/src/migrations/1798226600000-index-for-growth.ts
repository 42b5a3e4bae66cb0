import { sqlMigration } from '@sanaga/service-kit';

const SEARCHED = ['users', 'agents', 'requests', 'payments', 'deposits', 'refunds', 'payouts'];

const pairsIndexOf = (table: string): string =>
  `CREATE INDEX ${table}_pairs_idx ON ${table} USING gin (letter_pairs(search_text));`;

export const indexForGrowth = sqlMigration(
  'IndexForGrowth1798226600000',
  `
    -- Each letter of a text with the one that follows it, but for ids and phone numbers.
    CREATE FUNCTION letter_pairs(text) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE STRICT COST 200 AS $$
    BEGIN
      RETURN array_to_tsvector(ARRAY(
        SELECT substr(word, generate_series(1, length(word)), 2)
        FROM unnest(string_to_array($1, ' ')) AS word
        WHERE ltrim(word, '0123456789abcdef+-') <> ''));
    END $$;
    ${SEARCHED.map(pairsIndexOf).join('\n')}
    CREATE INDEX audit_log_pairs_idx ON audit_log
      USING gin (letter_pairs(lower(object_id || ' ' || facts::text)));

    -- The planner tries a word on this many samples, to learn which indexes are worth combining.
    ALTER TABLE users ALTER search_text SET STATISTICS 400;
    ALTER TABLE requests ALTER search_text SET STATISTICS 400;

    -- A few admins made every entry, so the planner would expect any person sought to fill the log.
    ALTER TABLE audit_log ALTER actor_id SET (n_distinct = 10000);
    ANALYZE audit_log;

    CREATE INDEX requests_newest_open_idx ON requests (created_at, id)
      WHERE status IN ('agent_assigned', 'processing', 'certified', 'shipped');

    CREATE INDEX disputes_request_id_idx ON disputes (request_id);
    CREATE INDEX disputes_customer_id_idx ON disputes (customer_id);
    CREATE INDEX disputes_agent_id_idx ON disputes (agent_id);
    CREATE INDEX disputes_active_idx ON disputes (created_at, id)
      WHERE status IN ('pending', 'investigating');

    CREATE TABLE running_periods (starts_on date PRIMARY KEY);
  `,
);

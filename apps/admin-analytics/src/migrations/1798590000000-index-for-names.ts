import { sqlMigration } from '@sanaga/service-kit';

export const indexForNames = sqlMigration(
  'IndexForNames1798590000000',
  `
    CREATE INDEX users_look_up_idx ON users (id, search_text);
    CREATE INDEX users_agents_search_idx ON users USING gin (search_text gin_trgm_ops) WHERE is_agent;
    CREATE INDEX users_agents_pairs_idx ON users USING gin (letter_pairs(search_text)) WHERE is_agent;

    CREATE INDEX audit_log_on_people_idx ON audit_log (object_id) WHERE action ~ '^(user|agent)[.]';

    CREATE INDEX requests_walk_idx ON requests (created_at, id, customer_id, agent_id, search_text);
    CREATE INDEX disputes_walk_idx ON disputes (created_at, id, customer_id, agent_id, request_id);
    DROP INDEX disputes_newest_idx;

    DROP INDEX requests_agent_id_idx, disputes_agent_id_idx;
    CREATE INDEX requests_agent_id_created_at_idx ON requests (agent_id, created_at);
    CREATE INDEX disputes_agent_id_created_at_idx ON disputes (agent_id, created_at);
  `,
);

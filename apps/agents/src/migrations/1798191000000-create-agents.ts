import { sqlMigration } from '@sanaga/service-kit';

export const createAgents = sqlMigration(
  'CreateAgents1798191000000',
  `
  CREATE TABLE agents (
    id uuid PRIMARY KEY,
    agent_code text NOT NULL UNIQUE,
    is_active boolean NOT NULL,
    max_active_requests integer NOT NULL,
    coverage_areas text[] NOT NULL,
    version integer NOT NULL,
    created_at timestamptz(3) NOT NULL,
    CONSTRAINT agents_capacity_check CHECK (max_active_requests > 0)
  );
  CREATE SEQUENCE agent_code_numbers START 1001;
  `,
);

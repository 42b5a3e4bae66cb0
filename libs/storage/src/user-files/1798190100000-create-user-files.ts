import { sqlMigration } from '@sanaga/service-kit';

export const createUserFiles = sqlMigration(
  'CreateUserFiles1798190100000',
  `
  CREATE TABLE user_files (
    id uuid PRIMARY KEY,
    owner_id uuid NOT NULL,
    storage_key text NOT NULL,
    file_name text NOT NULL,
    format text NOT NULL,
    file_size integer NOT NULL,
    expires_at timestamptz(3),
    created_at timestamptz(3) NOT NULL
  );
  CREATE INDEX ON user_files (owner_id, created_at);
  CREATE INDEX user_files_unused_idx ON user_files (expires_at) WHERE expires_at IS NOT NULL;
  `,
);

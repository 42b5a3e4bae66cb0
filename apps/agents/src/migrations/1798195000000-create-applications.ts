import { sqlMigration } from '@sanaga/service-kit';

export const createApplications = sqlMigration(
  'CreateApplications1798195000000',
  `
  CREATE TABLE settings (
    only_row boolean PRIMARY KEY,
    new_agent_capacity integer NOT NULL,
    CONSTRAINT settings_only_row_check CHECK (only_row),
    CONSTRAINT settings_capacity_check CHECK (new_agent_capacity > 0)
  );
  INSERT INTO settings (only_row, new_agent_capacity) VALUES (true, 5);

  CREATE TABLE cities (name text PRIMARY KEY, position integer NOT NULL);
  INSERT INTO cities (name, position) VALUES ('Yaounde', 1), ('Douala', 2), ('Bafoussam', 3);

  CREATE TABLE contracts (
    version text PRIMARY KEY,
    texts jsonb NOT NULL,
    is_current boolean NOT NULL
  );
  CREATE UNIQUE INDEX contracts_current_idx ON contracts (is_current) WHERE is_current;

  CREATE TABLE drafts (
    user_id uuid PRIMARY KEY,
    answers jsonb NOT NULL,
    expires_at timestamptz(3) NOT NULL
  );
  CREATE INDEX ON drafts (expires_at);

  CREATE TABLE applications (
    id uuid PRIMARY KEY,
    user_id uuid NOT NULL,
    first_name text NOT NULL,
    last_name text,
    phone text NOT NULL,
    whatsapp_number text NOT NULL,
    address text NOT NULL,
    city text NOT NULL,
    coverage_areas text[] NOT NULL,
    id_type text NOT NULL,
    id_number text NOT NULL,
    canonical_id_number text NOT NULL,
    id_front_file_id uuid NOT NULL REFERENCES user_files,
    id_back_file_id uuid NOT NULL REFERENCES user_files,
    certification_file_ids uuid[] NOT NULL,
    guarantor1 jsonb NOT NULL,
    guarantor2 jsonb NOT NULL,
    contract_version text NOT NULL REFERENCES contracts,
    status text NOT NULL,
    completed_stages text[] NOT NULL,
    admin_notes text,
    reviewed_by uuid,
    reviewed_at timestamptz(3),
    version integer NOT NULL,
    created_at timestamptz(3) NOT NULL,
    CONSTRAINT applications_status_check CHECK (status IN ('pending', 'approved', 'rejected')),
    CONSTRAINT applications_id_type_check CHECK (
      id_type IN ('national_id', 'passport', 'drivers_license')
    ),
    CONSTRAINT applications_reviewed_check CHECK ((status = 'pending') = (reviewed_by IS NULL)),
    CONSTRAINT applications_reviewer_check CHECK (reviewed_by <> user_id)
  );
  CREATE UNIQUE INDEX applications_open_idx ON applications (user_id) WHERE status <> 'rejected';
  CREATE INDEX ON applications (user_id, created_at);
  CREATE INDEX ON applications (status, created_at, id);
  CREATE INDEX ON applications (created_at, id);
  CREATE INDEX ON applications (phone);
  CREATE INDEX ON applications (whatsapp_number);
  CREATE INDEX ON applications (canonical_id_number);
  `,
);

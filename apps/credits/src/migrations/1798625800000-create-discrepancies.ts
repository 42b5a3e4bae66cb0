import { sqlMigration } from '@sanaga/service-kit';

export const createDiscrepancies = sqlMigration(
  'CreateDiscrepancies1798625800000',
  `
  CREATE TABLE discrepancies (
    id uuid PRIMARY KEY,
    remittance_id uuid NOT NULL REFERENCES remittances,
    kind text NOT NULL,
    other_remittance_id uuid REFERENCES remittances,
    reference text,
    currency text,
    outcome text,
    created_at timestamptz(3) NOT NULL,
    CONSTRAINT discrepancies_once_key UNIQUE (remittance_id, kind)
  );
  CREATE INDEX ON discrepancies (created_at, id);
  `,
);

import { sqlMigration } from '@sanaga/service-kit';

export const addChargebacks = sqlMigration(
  'AddChargebacks1798195500000',
  `
  ALTER TABLE document_requests ADD is_frozen boolean NOT NULL DEFAULT false;

  CREATE TABLE chargeback_copies (
    id uuid PRIMARY KEY,
    request_id uuid NOT NULL,
    status text NOT NULL,
    version integer NOT NULL
  );
  CREATE INDEX ON chargeback_copies (request_id);
  `,
);

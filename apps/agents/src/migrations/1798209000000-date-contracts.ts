import { sqlMigration } from '@sanaga/service-kit';

export const dateContracts = sqlMigration(
  'DateContracts1798209000000',
  `
    ALTER TABLE contracts
      ADD id uuid NOT NULL DEFAULT gen_random_uuid(),
      ADD created_at timestamptz(3) NOT NULL DEFAULT now(),
      ADD CONSTRAINT contracts_id_key UNIQUE (id);
    ALTER TABLE contracts ALTER id DROP DEFAULT, ALTER created_at DROP DEFAULT;
  `,
);

import { sqlMigration } from '@sanaga/service-kit';

const outgoingTable = (name: string): string => `
  CREATE TABLE ${name} (
    id uuid PRIMARY KEY,
    recipient_id uuid NOT NULL,
    status text NOT NULL,
    facts jsonb NOT NULL,
    phone_number text,
    admin_notes text,
    search_text text NOT NULL,
    version integer NOT NULL,
    created_at timestamptz(3) NOT NULL
  );
  CREATE INDEX ${name}_search_idx ON ${name} USING gin (search_text gin_trgm_ops);
  CREATE INDEX ON ${name} (recipient_id);
  CREATE INDEX ON ${name} (status, created_at, id);
  CREATE INDEX ON ${name} (created_at, id);`;

export const addRefundsAndPayouts = sqlMigration(
  'AddRefundsAndPayouts1798195500000',
  `
  ALTER TABLE payments
    ADD method text NOT NULL DEFAULT 'transfer', ALTER mobile_provider DROP NOT NULL;
  ALTER TABLE deposits
    ADD method text NOT NULL DEFAULT 'transfer', ALTER mobile_provider DROP NOT NULL;
  ${outgoingTable('refunds')}
  ${outgoingTable('payouts')}
  `,
);

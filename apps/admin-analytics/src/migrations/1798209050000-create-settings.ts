import { sqlMigration } from '@sanaga/service-kit';

export const createSettings = sqlMigration(
  'CreateSettings1798209050000',
  `
    CREATE TABLE settings (
      only_row boolean PRIMARY KEY,
      low_balance_cents bigint NOT NULL,
      CONSTRAINT settings_only_row_check CHECK (only_row),
      CONSTRAINT settings_low_balance_check CHECK (
        low_balance_cents >= 0 AND low_balance_cents % 100 = 0
      )
    );
    INSERT INTO settings (only_row, low_balance_cents) VALUES (true, 50000);
  `,
);

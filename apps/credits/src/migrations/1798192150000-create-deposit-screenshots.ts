import { sqlMigration } from '@sanaga/service-kit';

export const createDepositScreenshots = sqlMigration(
  'CreateDepositScreenshots1798192150000',
  `
  CREATE TABLE deposit_screenshots (
    deposit_id uuid PRIMARY KEY REFERENCES remittances,
    file_id uuid NOT NULL REFERENCES user_files
  );
  `,
);

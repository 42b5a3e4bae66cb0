import { sqlMigration } from '@sanaga/service-kit';

export const orderFiles = sqlMigration(
  'OrderFiles1798625823724',
  'ALTER TABLE request_files ADD place integer NOT NULL DEFAULT 0',
);

import { sqlMigration } from '@sanaga/service-kit';

export const versionDrafts = sqlMigration(
  'VersionDrafts1798625823724',
  'ALTER TABLE drafts ADD version integer NOT NULL DEFAULT 1, ADD editor_id uuid',
);

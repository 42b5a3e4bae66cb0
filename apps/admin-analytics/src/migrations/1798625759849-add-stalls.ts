import { sqlMigration } from '@sanaga/service-kit';

export const addStalls = sqlMigration(
  'AddStalls1798625759849',
  'ALTER TABLE requests ADD stalled_on text',
);

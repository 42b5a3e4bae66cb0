import { sqlMigration } from '@sanaga/service-kit';

export const addDeactivationReasons = sqlMigration(
  'AddDeactivationReasons1798626222154',
  'ALTER TABLE agents ADD deactivation_reason text',
);

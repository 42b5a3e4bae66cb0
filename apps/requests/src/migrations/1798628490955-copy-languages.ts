import { sqlMigration } from '@sanaga/service-kit';

export const copyLanguages = sqlMigration(
  'CopyLanguages1798628490955',
  'ALTER TABLE person_copies ADD language text',
);

import { sqlMigration } from '@sanaga/service-kit';

export const copyAgentContacts = sqlMigration(
  'CopyAgentContacts1798683000001',
  'ALTER TABLE agent_copies ADD phone text, ADD address text',
);

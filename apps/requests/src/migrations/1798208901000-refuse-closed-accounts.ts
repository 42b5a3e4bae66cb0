import { openAccountsOnly } from '@sanaga/messaging';
import { sqlMigration } from '@sanaga/service-kit';

export const refuseClosedAccounts = sqlMigration(
  'RefuseClosedAccounts1798208901000',
  `
  ${openAccountsOnly('document_requests', 'customer_id')}
  ${openAccountsOnly('claims', 'agent_id')}
  ${openAccountsOnly('messages', 'author_id')}
  ${openAccountsOnly('request_drafts', 'customer_id')}
  ${openAccountsOnly('request_files', 'uploaded_by')}
  CREATE INDEX ON claims (agent_id);
  CREATE INDEX ON messages (author_id);
  CREATE INDEX ON request_files (uploaded_by);
`,
);

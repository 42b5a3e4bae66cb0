import { openAccountsOnly } from '@sanaga/messaging';
import { sqlMigration } from '@sanaga/service-kit';

export const refuseClosedAccounts = sqlMigration(
  'RefuseClosedAccounts1798208901000',
  `
  ${openAccountsOnly('agents', 'id')}
  ${openAccountsOnly('applications', 'user_id')}
  ${openAccountsOnly('drafts', 'user_id')}
  ${openAccountsOnly('user_files', 'owner_id')}
`,
);

import { openAccountsOnly } from '@sanaga/messaging';
import { sqlMigration } from '@sanaga/service-kit';

export const refuseClosedAccounts = sqlMigration(
  'RefuseClosedAccounts1798208901000',
  `
  ${openAccountsOnly('remittances', 'sender_id')}
  ${openAccountsOnly('payout_numbers', 'agent_id')}
  ${openAccountsOnly('user_files', 'owner_id')}
  CREATE INDEX ON claim_fees (agent_id);
`,
);

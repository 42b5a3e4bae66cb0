import { openAccountsOnly } from '@sanaga/messaging';
import { sqlMigration } from '@sanaga/service-kit';

export const refuseClosedAccounts = sqlMigration(
  'RefuseClosedAccounts1798208901000',
  openAccountsOnly('sign_ins', 'user_id'),
);

import { openAccountsOnly } from '@sanaga/messaging';
import { sqlMigration } from '@sanaga/service-kit';

export const addPaymentTasksAndHolds = sqlMigration(
  'AddPaymentTasksAndHolds1798626222154',
  `
  CREATE TABLE payment_tasks (
    id uuid PRIMARY KEY,
    taken_by uuid NOT NULL,
    taken_at timestamptz(3) NOT NULL,
    taken_from uuid
  );

  CREATE TABLE outgoing_references (reference text PRIMARY KEY);

  CREATE TABLE payout_holds (
    agent_id uuid PRIMARY KEY,
    reason text NOT NULL,
    created_at timestamptz(3) NOT NULL
  );
  ${openAccountsOnly('payout_holds', 'agent_id')}

  ALTER TABLE payouts
    DROP CONSTRAINT payouts_status_check,
    ADD CONSTRAINT payouts_status_check CHECK (
      status IN ('pending', 'sending', 'paid', 'rejected', 'withdrawn')
    );
  `,
);

import { sqlMigration } from '@sanaga/service-kit';

/** A top-up can be confirmed after its agent was deleted, and must then be returned. */
export const allowReturnsToClosedAccounts = sqlMigration(
  'AllowReturnsToClosedAccounts1798214000000',
  `
  DROP TRIGGER account_is_open ON adjustments;
  CREATE TRIGGER account_is_open BEFORE INSERT ON adjustments FOR EACH ROW
    WHEN (NEW.gain_cents < 0 AND (closure_of(NEW.agent_id)).user_id IS NOT NULL)
    EXECUTE FUNCTION refuse_closed_account();
  `,
);

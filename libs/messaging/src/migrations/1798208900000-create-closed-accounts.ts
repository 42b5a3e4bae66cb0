import { sqlMigration } from '@sanaga/service-kit';

export const createClosedAccounts = sqlMigration(
  'CreateClosedAccounts1798208900000',
  `
  CREATE TABLE closed_accounts (
    user_id uuid PRIMARY KEY,
    -- Null while the deletion can still be refused.
    deleted_at timestamptz,
    next_erasure_at timestamptz
  );
  CREATE INDEX closed_accounts_due_idx ON closed_accounts (next_erasure_at)
    WHERE next_erasure_at IS NOT NULL;

  -- The answer holds until the caller commits: closing an account waits for this lock.
  CREATE FUNCTION closure_of(person uuid) RETURNS closed_accounts
  LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
  BEGIN
    LOCK TABLE closed_accounts IN ROW SHARE MODE;
    RETURN (SELECT closed FROM closed_accounts closed WHERE user_id = person);
  END $$;

  CREATE FUNCTION refuse_closed_account() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    RAISE EXCEPTION 'The account is closed' USING ERRCODE = 'check_violation', CONSTRAINT = TG_NAME;
  END $$;

  CREATE TRIGGER account_is_open BEFORE INSERT ON idempotency_keys FOR EACH ROW
    WHEN ((closure_of(NEW.actor_id)).user_id IS NOT NULL) EXECUTE FUNCTION refuse_closed_account();

  CREATE INDEX idempotency_keys_reply_id_idx ON idempotency_keys ((reply->>'id'));
  CREATE INDEX outbox_other_person_id_idx ON outbox ((event->>'otherPersonId'))
    WHERE personal IS NOT NULL;
`,
);

import { sqlMigration } from '@sanaga/service-kit';

export const markAgents = sqlMigration(
  'MarkAgents1798280000000',
  `
    ALTER TABLE users ADD is_agent boolean NOT NULL DEFAULT false;
    CREATE INDEX users_agents_idx ON users (created_at, id) WHERE is_agent;

    -- The lock keeps a user and their agent, written at once, from each missing the other.
    CREATE FUNCTION look_for_agent() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN
      PERFORM pg_advisory_xact_lock_shared(hashtextextended('admin-analytics.is-agent', 0));
      NEW.is_agent := EXISTS (SELECT FROM agents WHERE id = NEW.id);
      RETURN NEW;
    END $$;
    CREATE TRIGGER look_for_agent BEFORE INSERT ON users
      FOR EACH ROW EXECUTE FUNCTION look_for_agent();

    CREATE FUNCTION mark_agent() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
    BEGIN
      PERFORM pg_advisory_xact_lock(hashtextextended('admin-analytics.is-agent', 0));
      UPDATE users SET is_agent = true WHERE id = NEW.id;
      RETURN NULL;
    END $$;
    CREATE TRIGGER mark_agent AFTER INSERT ON agents FOR EACH ROW EXECUTE FUNCTION mark_agent();

    -- Last, so that an agent written meanwhile is seen here or by the trigger.
    UPDATE users SET is_agent = true WHERE id IN (SELECT id FROM agents);
  `,
);

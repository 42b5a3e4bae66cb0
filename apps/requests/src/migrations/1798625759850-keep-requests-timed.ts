import { sqlMigration } from '@sanaga/service-kit';

/** The previous release goes on writing during an upgrade, without the new figures and timers. */
export const keepRequestsTimed = sqlMigration(
  'KeepRequestsTimed1798625759850',
  `
    CREATE FUNCTION keep_timed() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.terms := '{"answerDays": 7, "shippingDays": 3, "deliveryGraceDays": 3, "reviewDays": 3}'
        || NEW.terms;
      NEW.next_timer_at := coalesce(NEW.next_timer_at, now());
      RETURN NEW;
    END $$;
    CREATE TRIGGER keep_timed BEFORE INSERT OR UPDATE ON document_requests FOR EACH ROW
      WHEN (NEW.settled_at IS NULL AND (NEW.next_timer_at IS NULL OR NOT NEW.terms ? 'reviewDays'))
      EXECUTE FUNCTION keep_timed();
  `,
);

import { sqlMigration } from '@sanaga/service-kit';

/**
 * Money that was taken and only logged goes before the admins. Mobile money that expired may have
 * been paid since, so its provider is asked again: one a second, which holds up no new payment.
 */
export const revisitFailedCheckouts = sqlMigration(
  'RevisitFailedCheckouts1798625800002',
  `
  INSERT INTO discrepancies (id, remittance_id, kind, created_at)
  SELECT gen_random_uuid(), id, failure, coalesce(reviewed_at, created_at) FROM remittances
  WHERE failure IN ('mismatch', 'already_counted')
  ON CONFLICT DO NOTHING;

  UPDATE checkouts SET next_check_at = now() + place * interval '1 second'
  FROM (
    SELECT id, row_number() OVER (ORDER BY created_at DESC) AS place FROM remittances
    WHERE failure IN ('expired', 'unavailable') AND mobile_provider IS NOT NULL
  ) failed
  WHERE failed.id = checkouts.id AND next_check_at IS NULL;
  `,
);

import { sqlMigration } from '@sanaga/service-kit';

export const addClaimFloor = sqlMigration(
  'AddClaimFloor1798227600000',
  `
    ALTER TABLE settings ADD claim_floor_cents bigint NOT NULL DEFAULT 0;
    ALTER TABLE settings ALTER claim_floor_cents DROP DEFAULT;
    ALTER TABLE settings ADD CONSTRAINT settings_claim_floor_check
      CHECK (claim_floor_cents >= 0 AND claim_floor_cents % 100 = 0);
  `,
);

import { sqlMigration } from '@sanaga/service-kit';

export const addStartTarget = sqlMigration(
  'AddStartTarget1798209000000',
  `
    ALTER TABLE settings ADD start_target_hours integer NOT NULL DEFAULT 2;
    ALTER TABLE settings ALTER start_target_hours DROP DEFAULT;

    UPDATE document_requests SET terms = terms || '{"startTargetHours": 2}';
  `,
);

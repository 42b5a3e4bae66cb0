import { sqlMigration } from '@sanaga/service-kit';

export const dropOutgoingReferenceIndexes = sqlMigration(
  'DropOutgoingReferenceIndexes1798629271132',
  'DROP INDEX payouts_outgoing_reference_idx, refunds_outgoing_reference_idx;',
);

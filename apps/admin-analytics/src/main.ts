import { messagingMigrations } from '@sanaga/messaging';
import { startService } from '@sanaga/service-kit';
import { AdminAnalyticsModule } from './admin-analytics.module.js';
import { AuditEntry } from './audit/audit-entry.entity.js';
import { createReadModels } from './migrations/1798193918203-create-read-models.js';
import { addRefundsAndPayouts } from './migrations/1798195500000-add-refunds-and-payouts.js';
import { READ_MODELS } from './read-models.js';

startService({
  name: 'admin-analytics',
  module: AdminAnalyticsModule,
  entities: [...READ_MODELS, AuditEntry],
  migrations: [...messagingMigrations, createReadModels, addRefundsAndPayouts],
});

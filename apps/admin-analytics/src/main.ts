import { startService } from '@sanaga/service-kit';
import { adminAnalyticsService } from './admin-analytics.service.js';

startService(adminAnalyticsService);

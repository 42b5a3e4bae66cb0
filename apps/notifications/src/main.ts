import { startService } from '@sanaga/service-kit';
import { notificationsService } from './notifications.service.js';

startService(notificationsService);

import { startService } from '@sanaga/service-kit';
import { creditsService } from './credits.service.js';

startService(creditsService);

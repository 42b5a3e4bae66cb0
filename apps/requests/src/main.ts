import { startService } from '@sanaga/service-kit';
import { requestsService } from './requests.service.js';

startService(requestsService);

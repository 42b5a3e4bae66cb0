import { startService } from '@sanaga/service-kit';
import { identityService } from './identity.service.js';

startService(identityService);

import { startService } from '@sanaga/service-kit';
import { agentsService } from './agents.service.js';

startService(agentsService);

import { exitWith, runProcess } from '@sanaga/service-kit';
import { createServer } from './http/create-server.js';

runProcess('gateway', createServer).catch(exitWith);

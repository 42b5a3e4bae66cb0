// Stands in for third parties, over their own wire protocols. Each has a folder and a path prefix.
import formBody from '@fastify/formbody';
import Fastify from 'fastify';
import { google } from './google/google.js';
import { setting } from './setting.js';
import { twilio } from './twilio/twilio.js';

const url = new URL(setting('SANDBOX_URL'));
const server = Fastify({ logger: { level: 'warn' }, forceCloseConnections: true });

await server.register(formBody);
await server.register(google, { prefix: '/google' });
await server.register(twilio, { prefix: '/twilio' });
server.get('/health', () => 'ok');

await server.listen({ host: url.hostname, port: Number(url.port) });
process.once('SIGTERM', () => void server.close());

import { loadConfig } from '@sanaga/service-kit';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { GatewayConfig } from '../gateway.config.js';

/** Fastify's own plugin would build helmet's middleware anew for each request. */
export function setSecurityHeaders(fastify: FastifyInstance): void {
  // Links to files lead here, also on a page that was opened under another of the site's names.
  const site = new URL(loadConfig(GatewayConfig).PUBLIC_URL).origin;
  const isHttps = site.startsWith('https:');
  const setHeaders = helmet({
    strictTransportSecurity: isHttps,
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Ant Design writes its styles at run time.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:', site],
        frameSrc: [site],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
  fastify.addHook('onRequest', (request, reply, done) =>
    setHeaders(request.raw, reply.raw, () => done()),
  );
}

import { loadConfig } from '@sanaga/service-kit';
import { StorageConfig } from '@sanaga/storage';
import type { FastifyInstance } from 'fastify';
import helmet from 'helmet';
import { GatewayConfig } from '../gateway.config.js';

/** Fastify's own plugin would build helmet's middleware anew for each request. */
export function setSecurityHeaders(fastify: FastifyInstance): void {
  const { S3_ENDPOINT, S3_PUBLIC_ENDPOINT = S3_ENDPOINT } = loadConfig(StorageConfig);
  const storage = new URL(S3_PUBLIC_ENDPOINT).origin;
  const isHttps = loadConfig(GatewayConfig).PUBLIC_URL.startsWith('https:');
  const setHeaders = helmet({
    strictTransportSecurity: isHttps,
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Ant Design writes its styles at run time.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:', storage],
        frameSrc: [storage],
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

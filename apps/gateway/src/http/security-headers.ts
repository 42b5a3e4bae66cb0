import helmet from '@fastify/helmet';
import { loadConfig } from '@sanaga/service-kit';
import { StorageConfig } from '@sanaga/storage';
import type { FastifyInstance } from 'fastify';
import { GatewayConfig } from '../gateway.config.js';

export async function setSecurityHeaders(fastify: FastifyInstance): Promise<void> {
  const { S3_ENDPOINT, S3_PUBLIC_ENDPOINT = S3_ENDPOINT } = loadConfig(StorageConfig);
  const storage = new URL(S3_PUBLIC_ENDPOINT).origin;
  const isHttps = loadConfig(GatewayConfig).PUBLIC_URL.startsWith('https:');
  await fastify.register(helmet, {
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
}

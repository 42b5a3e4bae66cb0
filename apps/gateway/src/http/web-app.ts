import fastifyStatic from '@fastify/static';
import { Refusal } from '@sanaga/contracts';
import type { FastifyInstance } from 'fastify';

/** Paths that the browser's router never owns: a miss there must not answer with the page. */
const NOT_A_PAGE = /^\/(api|assets)(\/|$)/;

export async function serveWebApp(fastify: FastifyInstance, root: string): Promise<void> {
  await fastify.register(fastifyStatic, {
    root,
    wildcard: false,
    preCompressed: true,
    cacheControl: false,
    globIgnore: ['**/*.br', '**/*.gz'],
  });

  fastify.get('/*', (request, reply) => {
    if (NOT_A_PAGE.test(request.url)) throw new Refusal('not_found');
    return reply.sendFile('index.html');
  });

  // An asset's name holds a hash of its content, so it never changes.
  fastify.addHook('onSend', (request, reply, payload, done) => {
    if (request.url.startsWith('/assets/') && reply.statusCode < 400) {
      void reply.header('cache-control', 'public, max-age=31536000, immutable');
    }
    done(null, payload);
  });
}

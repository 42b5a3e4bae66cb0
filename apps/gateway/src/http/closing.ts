import type { FastifyInstance } from 'fastify';

const SWEEP_MS = 100;

/**
 * Closing ends only the connections that are idle at that moment. One that was answering would
 * then be kept alive by its proxy, and hold the shutdown up until it times out.
 */
export function closeConnectionsOnceIdle(fastify: FastifyInstance): void {
  fastify.addHook('preClose', (done) => {
    setInterval(() => fastify.server.closeIdleConnections(), SWEEP_MS).unref();
    done();
  });
}

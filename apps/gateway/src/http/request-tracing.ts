import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { callContexts, log, newContext } from '@sanaga/service-kit';
import type { FastifyInstance } from 'fastify';

const REQUEST_ID_HEADER = 'x-request-id';

/** Keeps the id that a proxy or a client gave, if it is safe to log. */
export function requestIdOf({ headers }: Pick<IncomingMessage, 'headers'>): string {
  const given = headers[REQUEST_ID_HEADER];
  return typeof given === 'string' && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
}

export function traceRequests(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    void reply.header(REQUEST_ID_HEADER, request.id).header('cache-control', 'no-store');
    callContexts.run(newContext(request.id), done);
  });

  // The route's pattern is logged, not the URL, whose query may hold a name or a token.
  fastify.addHook('onResponse', (request, reply, done) => {
    const { id: requestId, method, routeOptions } = request;
    const [status, durationMs] = [reply.statusCode, Math.round(reply.elapsedTime)];
    log.info({ requestId, method, route: routeOptions.url, status, durationMs }, 'Served');
    done();
  });
}

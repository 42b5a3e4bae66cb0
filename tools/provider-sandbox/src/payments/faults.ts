import type { FastifyInstance, FastifyRequest } from 'fastify';

const MAX_WAITING = 100;

interface Fault {
  /** The next call whose path and body hold all these texts is hit. */
  mentions: string[];
  /** POST by default. */
  method?: 'GET' | 'POST';
  lose: 'request' | 'reply';
}

/** `POST /faults` has the connection break before or after a provider acts on one call. */
export function injectFaults(server: FastifyInstance): void {
  const waiting: Fault[] = [];

  function strikes({ method, url, body }: FastifyRequest, lose: Fault['lose']): boolean {
    if (url === '/faults') return false;
    const call = url + JSON.stringify(body);
    const index = waiting.findIndex(
      (fault) =>
        fault.lose === lose &&
        (fault.method ?? 'POST') === method &&
        fault.mentions.every((text) => call.includes(text)),
    );
    return index >= 0 && waiting.splice(index, 1).length > 0;
  }

  server.post<{ Body: Fault }>('/faults', ({ body }) => {
    waiting.unshift(body);
    waiting.splice(MAX_WAITING);
    return body;
  });
  server.get('/faults', () => waiting);
  server.addHook('preHandler', (request, _reply, done) => {
    if (strikes(request, 'request')) request.socket.destroy();
    else done();
  });
  server.addHook('onSend', (request, _reply, _payload, done) => {
    if (strikes(request, 'reply')) request.socket.destroy();
    done();
  });
}

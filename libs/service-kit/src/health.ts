import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { metrics } from './telemetry/metrics.js';

const CHECK_TIMEOUT_MS = 2_000;

/** What the process needs in order to serve. A check passes unless it throws or hangs. */
@Injectable()
export class Health {
  private readonly checks = new Map<string, () => Promise<unknown>>();

  require(name: string, check: () => Promise<unknown>): void {
    this.checks.set(name, check);
  }

  async failing(): Promise<string[]> {
    const results = [...this.checks].map(([name, check]) =>
      Promise.race([
        check().then(
          () => [],
          () => [name],
        ),
        delay(CHECK_TIMEOUT_MS, [name], { ref: false }),
      ]),
    );
    return (await Promise.all(results)).flat();
  }
}

type Answer = [status: number, contentType: string, body: string];

const json = (status: number, body: object): Answer => [
  status,
  'application/json',
  JSON.stringify(body),
];

/** Probes and metrics have a port of their own, which is never exposed to the public. */
export async function serveHealth(
  address: { host: string; port: number },
  failing: () => Promise<string[]>,
): Promise<Server> {
  const answer = async (path = ''): Promise<Answer> => {
    if (path === '/metrics') return [200, metrics.contentType, await metrics.metrics()];
    if (path === '/health/live') return json(200, { status: 'live' });
    if (path !== '/health/ready') return json(404, { status: 'not_found' });
    const waitingFor = await failing();
    if (waitingFor.length > 0) return json(503, { status: 'not_ready', waitingFor });
    return json(200, { status: 'ready' });
  };
  const server = createServer((request, response) => {
    void answer(request.url)
      .catch(() => json(500, { status: 'failed' }))
      .then(([status, type, body]) =>
        response.writeHead(status, { 'content-type': type }).end(body),
      );
  });
  await once(server.listen(address), 'listening');
  return server;
}

import type { FastifyInstance } from 'fastify';

const MAX_WAITING = 100;

interface Answer {
  /** The next call whose path and body hold all these texts gets it. */
  mentions: string[];
  status: number;
  /** A text is sent as a web page, as a firewall in front of the provider would send it. */
  body: object | string;
}

/** `POST /answers` has one call answered in a given way, without the provider acting on it. */
export function serveCannedAnswers(server: FastifyInstance): void {
  const waiting: Answer[] = [];

  server.post<{ Body: Answer }>('/answers', ({ body }) => {
    waiting.unshift(body);
    waiting.splice(MAX_WAITING);
    return body;
  });
  server.addHook('preHandler', ({ url, body }, reply, done) => {
    const call = url + JSON.stringify(body);
    const index = waiting.findIndex(({ mentions }) => mentions.every((it) => call.includes(it)));
    const [answer] = index < 0 || url === '/answers' ? [] : waiting.splice(index, 1);
    if (!answer) {
      done();
      return;
    }
    const type = typeof answer.body === 'string' ? 'text/html' : 'application/json';
    void reply.status(answer.status).type(type).send(answer.body);
  });
}

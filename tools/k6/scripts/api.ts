import { check, fail, sleep } from 'k6';
import http, { type ObjectBatchRequest, type Response } from 'k6/http';

export const SITE_URL = __ENV.SITE_URL ?? fail('SITE_URL must name the site');

const POLL_SECONDS = 0.2;
const PATIENCE_MS = 30_000;

/** A route stays a template, so that all its calls share one line of the results. */
type Route = `${'GET' | 'POST'} /${string}`;

interface Particulars {
  /** Takes the place of `:id` in the route. */
  id?: string;
  body?: object;
}

/** Checks it, and gives up the journey if it does not hold. */
export function insist(claim: string, holds: boolean, seen: unknown = ''): asserts holds {
  if (!check(holds, { [claim]: () => holds })) fail(`Not true: ${claim}. ${JSON.stringify(seen)}`);
}

/** For what an event has to bring about. */
export function insistSoon(claim: string, holds: () => boolean): void {
  const deadlineMs = Date.now() + PATIENCE_MS;
  let hasHeld = holds();
  while (!hasHeld && Date.now() < deadlineMs) {
    sleep(POLL_SECONDS);
    hasHeld = holds();
  }
  insist(claim, hasHeld);
}

function replyTo(route: Route, response: Response): unknown {
  const { status, error, body } = response;
  const isOk = status >= 200 && status < 300;
  insist(`${route} succeeds`, isOk, isOk || { status, error, body });
  return response.json();
}

/** Calls the gateway as one user, and insists on success. */
/* eslint-disable @typescript-eslint/no-unnecessary-type-parameters -- the caller names the reply */
export class Client {
  constructor(private readonly accessToken?: string) {}

  call<Reply>(route: Route, particulars?: Particulars): Reply {
    const { method, url, body, params } = this.prepare(route, particulars);
    return replyTo(route, http.request(method, url, body, params)) as Reply;
  }

  /** Side by side, as a browser does for one page. */
  read(...paths: `/${string}`[]): void {
    const routes = paths.map((path): Route => `GET ${path}`);
    const responses = http.batch(Object.fromEntries(routes.map((at) => [at, this.prepare(at)])));
    for (const [route, response] of Object.entries(responses)) replyTo(route as Route, response);
  }

  upload(content: ArrayBuffer): string {
    const route = 'POST /request-files';
    const { url, params } = this.prepare(route);
    const file = http.file(content, 'scan.pdf', 'application/pdf');
    return (replyTo(route, http.post(url, { file }, params)) as { id: string }).id;
  }

  prepare(route: Route, { id = '', body }: Particulars = {}) {
    const [method = '', path = ''] = route.split(' ');
    const headers = {
      ...(this.accessToken && { authorization: `Bearer ${this.accessToken}` }),
      ...(method === 'POST' && { 'idempotency-key': crypto.randomUUID() }),
      ...(body && { 'content-type': 'application/json' }),
    };
    return {
      method,
      url: `${SITE_URL}/api/v1${path.replace(':id', id)}`,
      body: body ? JSON.stringify(body) : null,
      params: { headers, tags: { name: route } },
    } satisfies ObjectBatchRequest;
  }
}

import type { Page } from '@sanaga/contracts';
import { stack } from './stack/stack.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- tests read replies unannotated
export type Untyped = any;

export interface Answer<Body = Untyped> {
  status: number;
  headers: Headers;
  body: Body;
}

type HeaderValues = Record<string, string>;

const MAX_PAGES = 200;

/** Calls the gateway as one user. `send` returns any answer; the other methods insist on success. */
export class ApiClient {
  constructor(
    readonly accessToken?: string,
    private readonly gatewayUrl = stack.gatewayUrl,
  ) {}

  /** `route` is a method and a path, such as `POST /requests`. A string body is sent as it is. */
  async send<Body = Untyped>(
    route: string,
    body?: unknown,
    headers: HeaderValues = {},
  ): Promise<Answer<Body>> {
    const [method, ...path] = route.split(' ');
    const isForm = body instanceof FormData;
    const response = await fetch(`${this.gatewayUrl}/api/v1${path.join(' ')}`, {
      method,
      redirect: 'manual',
      body: isForm || typeof body === 'string' ? body : JSON.stringify(body),
      headers: {
        ...(this.accessToken && { authorization: `Bearer ${this.accessToken}` }),
        ...(body !== undefined && !isForm && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: (isJson ? JSON.parse(text) : text) as Body,
    };
  }

  get<Body = Untyped>(path: string): Promise<Body> {
    return this.succeed(`GET ${path}`);
  }

  post<Body = Untyped>(path: string, body?: unknown): Promise<Body> {
    return this.succeed(`POST ${path}`, body);
  }

  put<Body = Untyped>(path: string, body: unknown): Promise<Body> {
    return this.succeed(`PUT ${path}`, body);
  }

  patch<Body = Untyped>(path: string, body: unknown): Promise<Body> {
    return this.succeed(`PATCH ${path}`, body);
  }

  /** The items of every page of a list. */
  async list<Item = Untyped>(path: string): Promise<Item[]> {
    const items: Item[] = [];
    const first = `${path}${path.includes('?') ? '&' : '?'}limit=100`;
    let next: string | null = first;
    for (let pages = 0; next && pages < MAX_PAGES; pages++) {
      const page: Page<Item> = await this.get(next);
      items.push(...page.items);
      next = page.nextCursor && `${first}&cursor=${page.nextCursor}`;
    }
    return items;
  }

  private async succeed<Body>(route: string, body?: unknown): Promise<Body> {
    const answer = await this.send<Body>(route, body);
    if (answer.status < 300) return answer.body;
    throw new Error(`${route} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
  }
}

/** How many answers had each outcome: `{ 200: 1, request_not_available: 49 }`. */
export function tally(answers: Answer<{ code?: string }>[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { status, body } of answers) {
    const outcome = body.code ?? status;
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

/** The code of each field's mistake in a refusal: `{ town: 'required' }`. */
export function mistakesIn({ body }: Answer<{ errors?: Record<string, { code: string }> }>) {
  const entries = Object.entries(body.errors ?? {}).map(([field, { code }]) => [field, code]);
  return Object.fromEntries(entries) as Record<string, string>;
}

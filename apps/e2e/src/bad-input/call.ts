import { randomUUID } from 'node:crypto';
import { stack, type Untyped } from '@sanaga/testing';
import { bytesOf, FORM_TYPE, type Form } from './bad-envelopes.js';
import { RawJson } from './bad-values.js';
import type { Operation } from './operations.js';

/** Starts the request id of each call, and so marks the events and log lines that it causes. */
export const MARK = 'bad-input-';

/** Just past what the server reads of a request's head. */
const MAX_PARAMETER_LENGTH = 17_000;

export interface Call {
  operation: Operation;
  input: { path: Record<string, unknown>; query: Record<string, unknown>; body?: unknown };
  headers: Record<string, string>;
  form?: Form;
}

export interface Outcome {
  requestId: string;
  /** Zero if no whole answer came. */
  status: number;
  type: string;
  body: Untyped;
}

function jsonOf(value: unknown): string {
  let rawText = '';
  const json = JSON.stringify(value ?? null, (_key, inner: unknown) => {
    if (!(inner instanceof RawJson)) return inner;
    rawText = inner.text;
    return MARK;
  });
  return json.replace(`"${MARK}"`, () => rawText);
}

/** Half of a surrogate pair has no UTF-8, so it goes as the bytes that a careless encoder writes. */
const inUrl = (value: unknown): string =>
  (typeof value === 'string' ? value : jsonOf(value))
    .split(/\p{Cs}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%BD')
    .slice(0, MAX_PARAMETER_LENGTH);

function urlOf({ operation, input }: Call): string {
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name: string) => inUrl(input.path[name]));
  const query = Object.entries(input.query).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => `${name}=${inUrl(each)}`),
  );
  return `${stack.gatewayUrl}${path}?${query.join('&')}`;
}

function contentOf({ form, input: { body } }: Call) {
  if (form) return { body: bytesOf(form), type: FORM_TYPE };
  return body === undefined ? undefined : { body: jsonOf(body), type: 'application/json' };
}

async function read(response: Response, type: string): Promise<unknown> {
  if (type.includes('event-stream')) return response.body?.cancel();
  return type.includes('json') ? response.json() : response.text();
}

export async function send(call: Call): Promise<Outcome> {
  const [requestId, content] = [`${MARK}${randomUUID()}`, contentOf(call)];
  try {
    const response = await fetch(urlOf(call), {
      method: call.operation.method,
      redirect: 'manual',
      signal: AbortSignal.timeout(30_000),
      body: content?.body,
      headers: {
        'x-request-id': requestId,
        'idempotency-key': requestId,
        ...(content && { 'content-type': content.type }),
        ...call.headers,
      },
    });
    const type = response.headers.get('content-type') ?? '';
    return { requestId, status: response.status, type, body: await read(response, type) };
  } catch (error) {
    return { requestId, status: 0, type: '', body: String((error as Error).cause ?? error) };
  }
}

export const isAccepted = ({ status }: Outcome): boolean => status >= 200 && status < 400;

export const codeOf = ({ body }: Outcome): string | undefined =>
  (body as { code?: string } | null | undefined)?.code;

import { providerReason } from './provider-reason.js';
import { PROVIDER_TIMEOUT_MS } from './provider.js';

const RENEW_EARLY_MS = 60_000;
const UNAUTHORIZED = 401;

interface Login {
  url: string;
  user: string;
  password: string;
  form?: Record<string, string>;
}

export interface Reply<Body> {
  status: number;
  body: Partial<Body>;
  /** The status, and what the provider said against the call. It is safe to log. */
  reason: string;
}

/** MTN uses the first two, Orange the first three, and their token calls the last two. */
const COMPLAINT_FIELDS = ['code', 'message', 'description', 'error', 'error_description'];

async function exchange<Body>(url: string, init: RequestInit): Promise<Reply<Body>> {
  const signal = AbortSignal.timeout(PROVIDER_TIMEOUT_MS);
  const response = await fetch(url, { ...init, signal, redirect: 'error' });
  const { status, headers } = response;
  const body = ((await response.json().catch(() => null)) ?? {}) as Record<string, unknown>;
  // A firewall or a proxy wrote it, so its status says nothing about the money.
  if (headers.get('content-type')?.includes('html')) {
    throw new Error(`${new URL(url).host} answered ${status} with a web page`);
  }
  const reason = providerReason(status, ...COMPLAINT_FIELDS.map((field) => body[field]));
  return { status, body: body as Partial<Body>, reason };
}

/** Calls a JSON API whose bearer token is had for a user and a password. */
export class TokenClient {
  private token?: { value: string; renewAt: number };

  constructor(
    private readonly login: Login,
    private readonly headers: Record<string, string> = {},
  ) {}

  /** A POST if there is a body, else a GET. */
  async call<Body>(url: string, body?: object, headers = {}): Promise<Reply<Body>> {
    const reply = await exchange<Body>(url, {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers: {
        ...this.headers,
        ...headers,
        authorization: `Bearer ${await this.bearer()}`,
        accept: 'application/json',
        ...(body && { 'content-type': 'application/json' }),
      },
    });
    if (reply.status !== UNAUTHORIZED) return reply;
    this.token = undefined;
    throw new Error(`The provider no longer accepts its token: ${reply.reason}`);
  }

  async bearer(): Promise<string> {
    if (this.token && performance.now() < this.token.renewAt) return this.token.value;
    const { url, user, password, form } = this.login;
    const { body, reason } = await exchange<{ access_token: string; expires_in: number }>(url, {
      method: 'POST',
      body: form && new URLSearchParams(form),
      headers: {
        ...this.headers,
        authorization: `Basic ${btoa(`${user}:${password}`)}`,
        accept: 'application/json',
      },
    });
    if (!body.access_token) throw new Error(`The provider gave no token, and answered ${reason}`);
    const renewAt = performance.now() + Number(body.expires_in) * 1000 - RENEW_EARLY_MS;
    this.token = { value: body.access_token, renewAt };
    return body.access_token;
  }
}

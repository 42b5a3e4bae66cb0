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
}

async function exchange<Body>(url: string, init: RequestInit): Promise<Reply<Body>> {
  const signal = AbortSignal.timeout(PROVIDER_TIMEOUT_MS);
  const response = await fetch(url, { ...init, signal, redirect: 'error' });
  const body = (await response.json().catch(() => null)) as Partial<Body> | null;
  return { status: response.status, body: body ?? {} };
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
    throw new Error('The provider no longer accepts its token');
  }

  private async bearer(): Promise<string> {
    if (this.token && performance.now() < this.token.renewAt) return this.token.value;
    const { url, user, password, form } = this.login;
    const { status, body } = await exchange<{ access_token: string; expires_in: number }>(url, {
      method: 'POST',
      body: form && new URLSearchParams(form),
      headers: { ...this.headers, authorization: `Basic ${btoa(`${user}:${password}`)}` },
    });
    if (!body.access_token) throw new Error(`The provider answered ${status}, and gave no token`);
    const renewAt = performance.now() + Number(body.expires_in) * 1000 - RENEW_EARLY_MS;
    this.token = { value: body.access_token, renewAt };
    return body.access_token;
  }
}

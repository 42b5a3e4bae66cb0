import { randomUUID } from 'node:crypto';
import { Pool, type Dispatcher } from 'undici';

export const CONNECTIONS = 32;

export interface User {
  id: string;
  accessToken?: string;
}

/** The load driver's side of the gateway, or of the floor. Any status but success throws. */
export class Client {
  private readonly pool: Pool;

  constructor(
    origin: string,
    private readonly credentialsOf = (user: User): Record<string, string> => ({
      authorization: `Bearer ${user.accessToken ?? ''}`,
    }),
  ) {
    this.pool = new Pool(origin, { connections: CONNECTIONS });
  }

  async get<Reply>(user: User, path: string): Promise<Reply> {
    return (await this.send(path, this.credentialsOf(user))).json() as Promise<Reply>;
  }

  /** Reads the whole reply without parsing it, which leaves the processor to what is measured. */
  async skim(user: User, path: string): Promise<void> {
    await (await this.send(path, this.credentialsOf(user))).dump({ limit: Infinity });
  }

  /** With an `Idempotency-Key`, as the browser sends. */
  async post<Reply>(user: User, path: string, body: object = {}): Promise<Reply> {
    const headers = { ...this.credentialsOf(user), 'idempotency-key': randomUUID() };
    return (await this.send(path, headers, body)).json() as Promise<Reply>;
  }

  async signIn(email: string, password: string): Promise<User> {
    const reply = await this.send('/auth/sign-in', {}, { email, password });
    const { user, accessToken } = (await reply.json()) as { user: User; accessToken: string };
    return { id: user.id, accessToken };
  }

  private async send(
    path: string,
    headers: Record<string, string>,
    body?: object,
  ): Promise<Dispatcher.ResponseData['body']> {
    const method = body ? 'POST' : 'GET';
    const reply = await this.pool.request({
      method,
      path: `/api/v1${path}`,
      headers: body ? { ...headers, 'content-type': 'application/json' } : headers,
      body: JSON.stringify(body),
    });
    if (reply.statusCode === 200 || reply.statusCode === 201) return reply.body;
    throw new Error(`${method} ${path} answered ${reply.statusCode}: ${await reply.body.text()}`);
  }
}

import type { Session } from '@sanaga/contracts';
import { TEST_PASSWORD, uniqueEmail } from './accounts.js';
import { ApiClient, type Answer, type Untyped } from './api-client.js';
import { mailedLink } from './mailbox.js';

/** A client that keeps cookies, and the last access token that it was given, as the web app does. */
export class Device extends ApiClient {
  readonly cookies = new Map<string, string>();
  token?: string;

  override async send<Body = Untyped>(
    route: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Answer<Body>> {
    const answer = await super.send<Body>(route, body, {
      cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '),
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...headers,
    });
    for (const cookie of answer.headers.getSetCookie()) {
      const [name = '', value = ''] = cookie.split(/[=;]/);
      this.cookies.set(name, value);
    }
    this.token = (answer.body as Partial<Session>).accessToken ?? this.token;
    return answer;
  }

  /** The error code of the answer, or else its status. */
  async outcome(route: string, body?: unknown): Promise<string | number> {
    const answer = await this.send<{ code?: string }>(route, body);
    return answer.body.code ?? answer.status;
  }

  /** Holds the same cookies now, and goes its own way from here. */
  copy(): Device {
    const copy = new Device();
    for (const [name, value] of this.cookies) copy.cookies.set(name, value);
    return copy;
  }
}

export async function signedInDevice(email: string, password = TEST_PASSWORD): Promise<Device> {
  const device = new Device();
  await device.post('/auth/sign-in', { email, password });
  return device;
}

/** Signs up through the API, and returns the address, which is not verified. */
export async function newSignUp(email = uniqueEmail()): Promise<string> {
  const form = { email, password: TEST_PASSWORD, acceptTerms: true, acceptPrivacy: true };
  await new ApiClient().post('/auth/sign-up', form);
  return email;
}

export const mailedToken = async (address: string, path: string): Promise<string | null> =>
  (await mailedLink(address, path)).searchParams.get('token');

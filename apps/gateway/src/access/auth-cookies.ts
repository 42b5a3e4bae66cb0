import { Injectable } from '@nestjs/common';
import {
  Refusal,
  type Client,
  type FromCookie,
  type FromDevice,
  type Grant,
  type Session,
} from '@sanaga/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { GatewayConfig } from '../gateway.config.js';
import { API_PREFIX } from '../http/openapi.js';

const COOKIES = {
  // As long as the longest session timeout. `identity` enforces the user's own.
  sanaga_refresh: { sameSite: 'strict', maxAge: 720 * 3_600 },
  // Lax, because it has to come back with Google's redirect.
  sanaga_google: { sameSite: 'lax', maxAge: 15 * 60 },
  // It outlasts a sign-out, and signs nobody in.
  sanaga_device: { sameSite: 'strict', maxAge: 365 * 24 * 3_600 },
} as const;
type CookieName = keyof typeof COOKIES;

/** A family may share one phone. */
const MAX_DEVICE_MARKS = 10;

export const accessTokenOf = ({ headers }: FastifyRequest): string =>
  headers.authorization?.replace(/^Bearer /i, '') ?? '';

export const clientOf = ({ headers, ip }: FastifyRequest): Client => ({
  userAgent: headers['user-agent']?.slice(0, 500) ?? '',
  ipAddress: ip,
});

/** No script can read these cookies, and only the routes under /auth receive them. */
@Injectable()
export class AuthCookies {
  constructor(private readonly config: GatewayConfig) {}

  read(request: FastifyRequest, name: CookieName): string {
    return request.cookies[name] ?? '';
  }

  write(reply: FastifyReply, name: CookieName, value: string): void {
    void reply.setCookie(name, value, { ...this.scope, ...COOKIES[name] });
  }

  clear(reply: FastifyReply, name: CookieName): void {
    void reply.clearCookie(name, this.scope);
  }

  signInOf(request: FastifyRequest): FromCookie {
    return { refreshToken: this.read(request, 'sanaga_refresh'), ...this.deviceOf(request) };
  }

  deviceOf(request: FastifyRequest): FromDevice {
    const marks = this.read(request, 'sanaga_device').split('.', MAX_DEVICE_MARKS);
    return { deviceMarks: marks.filter(Boolean) };
  }

  markDevice(reply: FastifyReply, mark: string): void {
    const marks = new Set([mark, ...this.deviceOf(reply.request).deviceMarks]);
    this.write(reply, 'sanaga_device', [...marks].slice(0, MAX_DEVICE_MARKS).join('.'));
  }

  /** A sign-in that waits for its second factor gets the cookie, and no access token. */
  deliver(reply: FastifyReply, { refreshToken, session, deviceMark }: Grant): Session {
    this.write(reply, 'sanaga_refresh', refreshToken);
    if (deviceMark) this.markDevice(reply, deviceMark);
    if (!session) throw new Refusal('second_factor_required');
    return session;
  }

  private get scope() {
    const secure = this.config.PUBLIC_URL.startsWith('https:');
    return { httpOnly: true, secure, path: `/${API_PREFIX}/auth` };
  }
}

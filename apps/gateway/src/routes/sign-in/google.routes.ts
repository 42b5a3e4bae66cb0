import { Body, Req, Res, UseGuards } from '@nestjs/common';
import {
  finishGoogleSignIn,
  GOOGLE_CALLBACK_PATH,
  GoogleRedirect,
  GoogleStart,
  nothing,
  startGoogleSignIn,
  type ReplyOf,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AuthCookies, clientOf } from '../../access/auth-cookies.js';
import { SameSiteGuard } from '../../access/same-site.guard.js';
import { Route, Routes } from '../../http/route.js';

const FAILED: ReplyOf<typeof finishGoogleSignIn> = { outcome: 'failed' };

@Routes()
export class GoogleRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly cookies: AuthCookies,
  ) {}

  @Route('POST', 'auth/google/start', { ...startGoogleSignIn, reply: GoogleRedirect })
  @UseGuards(SameSiteGuard)
  async startGoogleSignIn(
    @Body() body: GoogleStart,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { refreshToken } = this.cookies.signInOf(request);
    const { url, attempt } = await this.bus.call(startGoogleSignIn, { ...body, refreshToken });
    this.cookies.write(reply, 'sanaga_google', attempt);
    return { url };
  }

  /** A browser arrives here by navigation, so even a failure leads back to a page. */
  @Route('GET', GOOGLE_CALLBACK_PATH, { ...finishGoogleSignIn, reply: nothing }, { status: 303 })
  async finishGoogleSignIn(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { outcome, returnTo, refreshToken, lostPassword } = await this.bus
      .call(finishGoogleSignIn, {
        attempt: this.cookies.read(request, 'sanaga_google'),
        query: request.url.replace(/^[^?]*/, ''),
        client: clientOf(request),
      })
      .catch(() => FAILED);
    this.cookies.clear(reply, 'sanaga_google');
    if (refreshToken) this.cookies.write(reply, 'sanaga_refresh', refreshToken);
    const query = new URLSearchParams({ google: outcome, ...(returnTo && { returnTo }) });
    if (lostPassword) query.set('password', 'removed');
    void reply.header('location', `/auth?${query.toString()}`);
  }
}

import { Body, Req, Res, UseGuards } from '@nestjs/common';
import {
  Credentials,
  FactorAnswer,
  FactorChoice,
  listSignInFactors,
  nothing,
  passSecondFactor,
  passWithRecoveryCode,
  refreshSignIn,
  ResumedSession,
  sendSignInCode,
  Session,
  signIn,
  signOut,
  TypedCode,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Actors } from '../../access/actors.js';
import { accessTokenOf, AuthCookies, clientOf } from '../../access/auth-cookies.js';
import { SameSiteGuard } from '../../access/same-site.guard.js';
import { Route, Routes } from '../../http/route.js';

@Routes()
@UseGuards(SameSiteGuard)
export class SignInRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly cookies: AuthCookies,
    private readonly actors: Actors,
  ) {}

  @Route('POST', 'auth/sign-in', { ...signIn, reply: Session })
  async signIn(
    @Body() body: Credentials,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const input = { ...body, ...this.cookies.deviceOf(request), client: clientOf(request) };
    return this.cookies.deliver(reply, await this.bus.call(signIn, input));
  }

  @Route('GET', 'auth/second-factor', listSignInFactors)
  listSignInFactors(@Req() request: FastifyRequest) {
    return this.bus.call(listSignInFactors, this.cookies.signInOf(request));
  }

  @Route('POST', 'auth/second-factor/send-code', sendSignInCode)
  sendSignInCode(@Body() body: FactorChoice, @Req() request: FastifyRequest) {
    return this.bus.call(sendSignInCode, { ...body, ...this.cookies.signInOf(request) });
  }

  @Route('POST', 'auth/second-factor/verify', { ...passSecondFactor, reply: Session })
  async passSecondFactor(
    @Body() body: FactorAnswer,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const input = { ...body, ...this.cookies.signInOf(request) };
    return this.cookies.deliver(reply, await this.bus.call(passSecondFactor, input));
  }

  @Route('POST', 'auth/second-factor/recover', { ...passWithRecoveryCode, reply: Session })
  async passWithRecoveryCode(
    @Body() body: TypedCode,
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const input = { ...body, ...this.cookies.signInOf(request) };
    return this.cookies.deliver(reply, await this.bus.call(passWithRecoveryCode, input));
  }

  @Route('POST', 'auth/refresh', { ...refreshSignIn, reply: Session })
  async refresh(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply) {
    const grant = await this.bus.call(refreshSignIn, this.cookies.signInOf(request));
    return this.cookies.deliver(reply, grant);
  }

  /** A page cannot see whether it has the cookie, and a browser logs every refusal as an error. */
  @Route('POST', 'auth/resume', { ...refreshSignIn, reply: ResumedSession })
  async resume(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply) {
    const hasCookie = this.cookies.read(request, 'sanaga_refresh') !== '';
    return { session: hasCookie ? await this.refresh(request, reply) : null };
  }

  @Route('POST', 'auth/sign-out', { ...signOut, reply: nothing })
  async signOut(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply) {
    const { userIds } = await this.bus.call(signOut, {
      ...this.cookies.signInOf(request),
      accessToken: accessTokenOf(request),
    });
    for (const userId of userIds) this.actors.forget(userId);
    this.cookies.clear(reply, 'sanaga_refresh');
  }
}

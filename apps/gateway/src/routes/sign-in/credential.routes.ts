import { Body, Req, Res } from '@nestjs/common';
import {
  cancelEmailChange,
  changePassword,
  claimAccount,
  confirmEmailChange,
  describeLink,
  EmailChange,
  LinkProof,
  LinkQuestion,
  nothing,
  PasswordChange,
  PasswordReset,
  PasswordResetRequest,
  requestEmailChange,
  requestPasswordReset,
  resetPassword,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Actors } from '../../access/actors.js';
import { accessTokenOf, AuthCookies } from '../../access/auth-cookies.js';
import { route, routes } from '../../http/forwarding.js';
import { Route, Routes } from '../../http/route.js';

@Routes('account')
class CredentialRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly actors: Actors,
    private readonly cookies: AuthCookies,
  ) {}

  @Route('POST', 'auth/forgot-password', requestPasswordReset)
  requestPasswordReset(@Body() body: PasswordResetRequest, @Req() request: FastifyRequest) {
    return this.bus.call(requestPasswordReset, { ...body, ...this.cookies.deviceOf(request) });
  }

  @Route('POST', 'auth/reset-password', { ...resetPassword, reply: nothing })
  async resetPassword(
    @Body() body: PasswordReset,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { userId, deviceMark } = await this.bus.call(resetPassword, body);
    this.actors.forget(userId);
    this.cookies.markDevice(reply, deviceMark);
  }

  @Route('POST', 'auth/claim-account', { ...claimAccount, reply: nothing })
  async claimAccount(@Body() body: PasswordReset, @Res({ passthrough: true }) reply: FastifyReply) {
    const { userId, deviceMark } = await this.bus.call(claimAccount, body);
    this.actors.forget(userId);
    this.cookies.markDevice(reply, deviceMark);
  }

  @Route('POST', 'auth/confirm-email-change', { ...confirmEmailChange, reply: nothing })
  async confirmEmailChange(@Body() body: LinkProof, @Req() request: FastifyRequest) {
    const accessToken = accessTokenOf(request);
    const { userId } = await this.bus.call(confirmEmailChange, { ...body, accessToken });
    this.actors.forget(userId);
  }
}

export const CREDENTIAL_ROUTES = [
  CredentialRoutes,
  ...routes({ topics: ['account'] }, [
    route('POST', 'me/password', changePassword, {
      body: PasswordChange,
      changesRightsOf: 'caller',
    }),
    route('POST', 'me/email', requestEmailChange, { body: EmailChange }),
    route('DELETE', 'me/email', cancelEmailChange),
  ]),
  // Without a topic, since it changes nothing. It is a POST to keep the token out of logs.
  route('POST', 'auth/describe-link', describeLink, { body: LinkQuestion }),
];

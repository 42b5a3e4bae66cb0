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
import { Actors } from '../access/actors.js';
import { accessTokenOf, AuthCookies } from '../access/auth-cookies.js';
import { ChangesOwnRights } from '../access/changes-own-rights.js';
import { Route, Routes } from '../http/route.js';

@Routes('account')
export class CredentialRoutes {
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

  @Route('POST', 'me/password', changePassword)
  @ChangesOwnRights()
  changePassword(@Body() body: PasswordChange) {
    return this.bus.call(changePassword, body);
  }

  @Route('POST', 'me/email', requestEmailChange)
  requestEmailChange(@Body() body: EmailChange) {
    return this.bus.call(requestEmailChange, body);
  }

  @Route('DELETE', 'me/email', cancelEmailChange)
  cancelEmailChange() {
    return this.bus.call(cancelEmailChange, null);
  }

  @Route('POST', 'auth/confirm-email-change', { ...confirmEmailChange, reply: nothing })
  async confirmEmailChange(@Body() body: LinkProof, @Req() request: FastifyRequest) {
    const accessToken = accessTokenOf(request);
    const { userId } = await this.bus.call(confirmEmailChange, { ...body, accessToken });
    this.actors.forget(userId);
  }
}

/** Without a topic, since it changes nothing. It is a POST to keep the token out of logs. */
@Routes()
export class LinkRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('POST', 'auth/describe-link', describeLink)
  describeLink(@Body() body: LinkQuestion) {
    return this.bus.call(describeLink, body);
  }
}

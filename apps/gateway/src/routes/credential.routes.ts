import { Body } from '@nestjs/common';
import {
  changePassword,
  confirmEmailChange,
  EmailChange,
  LinkToken,
  nothing,
  PasswordChange,
  PasswordReset,
  PasswordResetRequest,
  requestEmailChange,
  requestPasswordReset,
  resetPassword,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Actors } from '../access/actors.js';
import { ChangesOwnRights } from '../access/changes-own-rights.js';
import { Route, Routes } from '../http/route.js';

@Routes('account')
export class CredentialRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly actors: Actors,
  ) {}

  @Route('POST', 'auth/forgot-password', requestPasswordReset)
  requestPasswordReset(@Body() body: PasswordResetRequest) {
    return this.bus.call(requestPasswordReset, body);
  }

  @Route('POST', 'auth/reset-password', { ...resetPassword, reply: nothing })
  async resetPassword(@Body() body: PasswordReset) {
    const { userId } = await this.bus.call(resetPassword, body);
    this.actors.forget(userId);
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

  @Route('POST', 'auth/confirm-email-change', { ...confirmEmailChange, reply: nothing })
  async confirmEmailChange(@Body() body: LinkToken) {
    const { userId } = await this.bus.call(confirmEmailChange, body);
    this.actors.forget(userId);
  }
}

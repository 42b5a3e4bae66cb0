import { Body, Ip } from '@nestjs/common';
import {
  LinkToken,
  nothing,
  resendVerification,
  SignUp,
  signUp,
  verifyEmail,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Actors } from '../access/actors.js';
import { RateLimits } from '../access/rate-limits.js';
import { CREATED, Route, Routes } from '../http/route.js';

@Routes('account')
export class SignUpRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly actors: Actors,
    private readonly rateLimits: RateLimits,
  ) {}

  @Route('POST', 'auth/sign-up', signUp, CREATED)
  async signUp(@Body() body: SignUp, @Ip() address: string) {
    await this.rateLimits.countSignUp(address);
    return this.bus.call(signUp, body);
  }

  @Route('POST', 'auth/verify-email', { ...verifyEmail, reply: nothing })
  async verifyEmail(@Body() body: LinkToken) {
    const { userId } = await this.bus.call(verifyEmail, body);
    this.actors.forget(userId);
  }

  @Route('POST', 'auth/resend-verification', resendVerification)
  resendVerification() {
    return this.bus.call(resendVerification, null);
  }
}

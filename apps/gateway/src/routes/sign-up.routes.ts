import { Body, Ip, Req } from '@nestjs/common';
import {
  LinkProof,
  nothing,
  resendVerification,
  SignUp,
  signUp,
  verifyEmail,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import type { FastifyRequest } from 'fastify';
import { Actors } from '../access/actors.js';
import { accessTokenOf } from '../access/auth-cookies.js';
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
  async verifyEmail(@Body() body: LinkProof, @Req() request: FastifyRequest) {
    const accessToken = accessTokenOf(request);
    const { userId } = await this.bus.call(verifyEmail, { ...body, accessToken });
    this.actors.forget(userId);
  }

  @Route('POST', 'auth/resend-verification', resendVerification)
  resendVerification() {
    return this.bus.call(resendVerification, null);
  }
}

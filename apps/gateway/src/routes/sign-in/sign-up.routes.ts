import { Body, Ip, Req } from '@nestjs/common';
import {
  LinkProof,
  nothing,
  resendVerification,
  signUp,
  SignUp,
  verifyEmail,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import type { FastifyRequest } from 'fastify';
import { Actors } from '../../access/actors.js';
import { accessTokenOf } from '../../access/auth-cookies.js';
import { RateLimits } from '../../access/rate-limits.js';
import { route, routes } from '../../http/forwarding.js';
import { Route, Routes } from '../../http/route.js';

@Routes('account')
class SignUpRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly actors: Actors,
    private readonly rateLimits: RateLimits,
  ) {}

  @Route('POST', 'auth/sign-up', signUp, { status: 201 })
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
}

export const SIGN_UP_ROUTES = [
  SignUpRoutes,
  ...routes({ topics: ['account'] }, [
    route('POST', 'auth/resend-verification', resendVerification),
  ]),
];

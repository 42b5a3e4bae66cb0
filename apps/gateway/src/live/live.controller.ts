import { PassThrough } from 'node:stream';
import { Controller, Get, Req, Res } from '@nestjs/common';
import { ApiOkResponse, ApiProduces } from '@nestjs/swagger';
import { Refusal, type AccessTokenClaims, type Audience } from '@sanaga/contracts';
import { Clock } from '@sanaga/service-kit';
import type { FastifyReply } from 'fastify';
import type { SignedInRequest } from '../access/access.guard.js';
import { Actors } from '../access/actors.js';
import { Allow } from '../access/allow.js';
import { LiveChanges } from './live-changes.js';
import { LiveStream } from './live-stream.js';

@Controller()
export class LiveController {
  constructor(
    private readonly actors: Actors,
    private readonly changes: LiveChanges,
    private readonly clock: Clock,
  ) {}

  @Get('live')
  @Allow('signed-in')
  @ApiProduces('text/event-stream')
  @ApiOkResponse({
    description: 'A `ready` event, then `change` events whose `topics` are the tags to refetch.',
  })
  async streamChanges(@Req() request: SignedInRequest, @Res() reply: FastifyReply): Promise<void> {
    const currentAudiences = () => this.audiencesOf(request.user);
    const output = new PassThrough();
    new LiveStream(output, await currentAudiences(), currentAudiences).start(this.changes);
    await reply
      .type('text/event-stream')
      .headers({ 'x-accel-buffering': 'no', connection: 'close' })
      .send(output);
  }

  private async audiencesOf(claims: AccessTokenClaims): Promise<Audience[]> {
    if (claims.exp * 1000 <= this.clock.now().getTime()) throw new Refusal('unauthenticated');
    const { userId, isAdmin, isActiveAgent } = await this.actors.resolve(claims, { asAgent: true });
    const audiences: Audience[] = [{ userId }, 'everyone'];
    if (isActiveAgent) audiences.push('agents');
    if (isAdmin) audiences.push('admins');
    return audiences;
  }
}

import { PassThrough } from 'node:stream';
import { Controller, Get, Req, Res } from '@nestjs/common';
import { ApiOkResponse, ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { SignedInRequest } from '../access/access.guard.js';
import { Allow } from '../access/allow.js';
import { Audiences } from './audiences.js';
import { LiveChanges } from './live-changes.js';
import { LiveStream } from './live-stream.js';

@Controller()
export class LiveController {
  constructor(
    private readonly audiences: Audiences,
    private readonly changes: LiveChanges,
  ) {}

  @Get('live')
  @Allow('signed-in')
  @ApiProduces('text/event-stream')
  @ApiOkResponse({
    description: 'A `ready` event, then `change` events whose `topics` are the tags to refetch.',
  })
  async streamChanges(@Req() request: SignedInRequest, @Res() reply: FastifyReply): Promise<void> {
    const currentAudiences = () => this.audiences.of(request.user);
    const output = new PassThrough();
    new LiveStream(output, await currentAudiences(), currentAudiences).start(this.changes);
    await reply
      .type('text/event-stream')
      .headers({ 'x-accel-buffering': 'no', connection: 'close' })
      .send(output);
  }
}

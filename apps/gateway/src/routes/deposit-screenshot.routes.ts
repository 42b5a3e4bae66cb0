import { Param, Req } from '@nestjs/common';
import { ById, getDepositScreenshot, uploadDepositScreenshot } from '@sanaga/contracts';
import { MAX_AGENT_FILE_MB } from '@sanaga/domain';
import { Bus } from '@sanaga/messaging';
import type { FastifyRequest } from 'fastify';
import { CREATED, Route, Routes } from '../http/route.js';
import { TakesFile, Uploads } from '../http/uploads.js';

@Routes()
export class DepositScreenshotRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly uploads: Uploads,
  ) {}

  @Route('POST', 'agent/deposit-screenshots', uploadDepositScreenshot, CREATED)
  @TakesFile()
  async uploadDepositScreenshot(@Req() request: FastifyRequest) {
    const upload = await this.uploads.receive(request, MAX_AGENT_FILE_MB);
    return this.bus.call(uploadDepositScreenshot, upload);
  }

  @Route('GET', 'admin/deposits/:id/screenshot', getDepositScreenshot)
  getDepositScreenshot(@Param() { id }: ById) {
    return this.bus.call(getDepositScreenshot, { id });
  }
}

import { Param, Query, Req } from '@nestjs/common';
import {
  ById,
  FileLinkQuery,
  getRequestFileLink,
  removeRequestFile,
  uploadRequestFile,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import type { FastifyRequest } from 'fastify';
import { CREATED, Route, Routes } from '../http/route.js';
import { TakesFile, Uploads } from '../http/uploads.js';

@Routes()
export class RequestFileRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly uploads: Uploads,
  ) {}

  @Route('POST', 'request-files', uploadRequestFile, CREATED)
  @TakesFile()
  async uploadRequestFile(@Req() request: FastifyRequest) {
    return this.bus.call(uploadRequestFile, await this.uploads.receive(request));
  }

  @Route('DELETE', 'request-files/:id', removeRequestFile)
  removeRequestFile(@Param() { id }: ById) {
    return this.bus.call(removeRequestFile, { id });
  }

  @Route('GET', 'request-files/:id/url', getRequestFileLink)
  getRequestFileLink(@Param() { id }: ById, @Query() query: FileLinkQuery) {
    return this.bus.call(getRequestFileLink, { ...query, id });
  }
}

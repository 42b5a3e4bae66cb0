import { Body, Req } from '@nestjs/common';
import {
  ApplicationDraftContent,
  getAgentProgramme,
  getApplicationDraft,
  saveApplicationDraft,
  uploadApplicationFile,
} from '@sanaga/contracts';
import { MAX_AGENT_FILE_MB } from '@sanaga/domain';
import { Bus } from '@sanaga/messaging';
import type { FastifyRequest } from 'fastify';
import { CREATED, Route, Routes } from '../http/route.js';
import { TakesFile, Uploads } from '../http/uploads.js';

@Routes()
export class AgentRegistrationRoutes {
  constructor(
    private readonly bus: Bus,
    private readonly uploads: Uploads,
  ) {}

  @Route('GET', 'agent/programme', getAgentProgramme)
  getAgentProgramme() {
    return this.bus.call(getAgentProgramme, null);
  }

  @Route('GET', 'agent/application-draft', getApplicationDraft)
  getApplicationDraft() {
    return this.bus.call(getApplicationDraft, null);
  }

  @Route('PUT', 'agent/application-draft', saveApplicationDraft)
  saveApplicationDraft(@Body() body: ApplicationDraftContent) {
    return this.bus.call(saveApplicationDraft, body);
  }

  @Route('POST', 'agent/application-files', uploadApplicationFile, CREATED)
  @TakesFile()
  async uploadApplicationFile(@Req() request: FastifyRequest) {
    const upload = await this.uploads.receive(request, MAX_AGENT_FILE_MB);
    return this.bus.call(uploadApplicationFile, upload);
  }
}

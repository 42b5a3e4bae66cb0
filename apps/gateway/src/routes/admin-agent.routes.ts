import { Body, Param, Query } from '@nestjs/common';
import {
  activateAgent,
  AgentTerms,
  ByApplicationFile,
  ById,
  deactivateAgent,
  Deactivation,
  FileLinkQuery,
  getApplicationFileLink,
  setAgentTerms,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

/** No topic: a link that refetched by itself would be audited as another view. */
@Routes()
export class AdminAgentRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/agent-applications/:id/files/:fileId/url', getApplicationFileLink)
  getApplicationFileLink(@Param() file: ByApplicationFile, @Query() query: FileLinkQuery) {
    return this.bus.call(getApplicationFileLink, { ...query, ...file });
  }

  @Route('POST', 'admin/agents/:id/activate', activateAgent)
  activateAgent(@Param() { id }: ById) {
    return this.bus.call(activateAgent, { id });
  }

  @Route('POST', 'admin/agents/:id/deactivate', deactivateAgent)
  deactivateAgent(@Param() { id }: ById, @Body() body: Deactivation) {
    return this.bus.call(deactivateAgent, { ...body, id });
  }

  @Route('PUT', 'admin/agents/:id/terms', setAgentTerms)
  setAgentTerms(@Param() { id }: ById, @Body() body: AgentTerms) {
    return this.bus.call(setAgentTerms, { ...body, id });
  }
}

import { Body, Param, Query } from '@nestjs/common';
import {
  ApplicationQuery,
  ApplicationVerdict,
  approveApplication,
  ById,
  countApplications,
  getApplication,
  listApplications,
  rejectApplication,
  StageTick,
  tickReviewStage,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('agent-applications')
export class ApplicationReviewRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/agent-applications', listApplications)
  listApplications(@Query() query: ApplicationQuery) {
    return this.bus.call(listApplications, query);
  }

  @Route('GET', 'admin/agent-applications/counts', countApplications)
  countApplications() {
    return this.bus.call(countApplications, null);
  }

  @Route('GET', 'admin/agent-applications/:id', getApplication)
  getApplication(@Param() { id }: ById) {
    return this.bus.call(getApplication, { id });
  }

  @Route('POST', 'admin/agent-applications/:id/stages', tickReviewStage)
  tickReviewStage(@Param() { id }: ById, @Body() body: StageTick) {
    return this.bus.call(tickReviewStage, { ...body, id });
  }

  @Route('POST', 'admin/agent-applications/:id/approve', approveApplication)
  approveApplication(@Param() { id }: ById, @Body() body: ApplicationVerdict) {
    return this.bus.call(approveApplication, { ...body, id });
  }

  @Route('POST', 'admin/agent-applications/:id/reject', rejectApplication)
  rejectApplication(@Param() { id }: ById, @Body() body: ApplicationVerdict) {
    return this.bus.call(rejectApplication, { ...body, id });
  }
}

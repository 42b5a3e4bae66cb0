import { Body, Param } from '@nestjs/common';
import {
  AdminNotes,
  AgentChoice,
  assignRequest,
  ById,
  confirmUnobtainable,
  dismissUnobtainable,
  DisputeResolution,
  DisputeTriage,
  resolveDispute,
  resumeClaiming,
  screenRequest,
  setRequestStatus,
  StatusOverride,
  triageDispute,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('admin', 'requests')
export class AdminRequestRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('POST', 'admin/requests/:id/screen', screenRequest)
  screenRequest(@Param() { id }: ById) {
    return this.bus.call(screenRequest, { id });
  }

  @Route('POST', 'admin/requests/:id/assign', assignRequest)
  assignRequest(@Param() { id }: ById, @Body() body: AgentChoice) {
    return this.bus.call(assignRequest, { ...body, id });
  }

  @Route('POST', 'admin/requests/:id/status', setRequestStatus)
  setRequestStatus(@Param() { id }: ById, @Body() body: StatusOverride) {
    return this.bus.call(setRequestStatus, { ...body, id });
  }

  @Route('POST', 'admin/requests/:id/confirm-unobtainable', confirmUnobtainable)
  confirmUnobtainable(@Param() { id }: ById, @Body() body: AdminNotes) {
    return this.bus.call(confirmUnobtainable, { ...body, id });
  }

  @Route('POST', 'admin/requests/:id/dismiss-unobtainable', dismissUnobtainable)
  dismissUnobtainable(@Param() { id }: ById, @Body() body: AdminNotes) {
    return this.bus.call(dismissUnobtainable, { ...body, id });
  }

  @Route('PATCH', 'admin/disputes/:id', triageDispute)
  triageDispute(@Param() { id }: ById, @Body() body: DisputeTriage) {
    return this.bus.call(triageDispute, { ...body, id });
  }

  @Route('POST', 'admin/disputes/:id/resolve', resolveDispute)
  resolveDispute(@Param() { id }: ById, @Body() body: DisputeResolution) {
    return this.bus.call(resolveDispute, { ...body, id });
  }

  @Route('POST', 'admin/agents/:id/resume-claiming', resumeClaiming)
  resumeClaiming(@Param() { id }: ById) {
    return this.bus.call(resumeClaiming, { id });
  }
}

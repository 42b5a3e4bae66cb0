import { Body, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  addDigitalCopy,
  addProgressNote,
  advanceRequest,
  askForInformation,
  AssignmentQuery,
  ById,
  claimRequest,
  correctShipping,
  DigitalCopy,
  DigitalCopyMove,
  moveDigitalCopy,
  removeDigitalCopy,
  getWorkload,
  HandBack,
  handBackRequest,
  listAssignments,
  listAvailableRequests,
  NewMessage,
  NextStatus,
  PoolQuery,
  reportUnobtainable,
  ShippingDetails,
  shipRequest,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('requests')
export class AssignmentRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'agent/available-requests', listAvailableRequests)
  @ApiTags('available-requests')
  listAvailableRequests(@Query() query: PoolQuery) {
    return this.bus.call(listAvailableRequests, query);
  }

  @Route('GET', 'agent/assignments', listAssignments)
  listAssignments(@Query() query: AssignmentQuery) {
    return this.bus.call(listAssignments, query);
  }

  @Route('GET', 'agent/workload', getWorkload)
  @ApiTags('available-requests')
  getWorkload() {
    return this.bus.call(getWorkload, null);
  }

  @Route('POST', 'agent/requests/:id/claim', claimRequest)
  @ApiTags('credits')
  claimRequest(@Param() { id }: ById) {
    return this.bus.call(claimRequest, { id });
  }

  @Route('POST', 'agent/requests/:id/status', advanceRequest)
  advanceRequest(@Param() { id }: ById, @Body() body: NextStatus) {
    return this.bus.call(advanceRequest, { ...body, id });
  }

  @Route('POST', 'agent/requests/:id/digital-copies', addDigitalCopy)
  addDigitalCopy(@Param() { id }: ById, @Body() body: DigitalCopy) {
    return this.bus.call(addDigitalCopy, { ...body, id });
  }

  @Route('POST', 'agent/requests/:id/move-digital-copy', moveDigitalCopy)
  moveDigitalCopy(@Param() { id }: ById, @Body() body: DigitalCopyMove) {
    return this.bus.call(moveDigitalCopy, { ...body, id });
  }

  @Route('POST', 'agent/requests/:id/remove-digital-copy', removeDigitalCopy)
  removeDigitalCopy(@Param() { id }: ById, @Body() body: DigitalCopy) {
    return this.bus.call(removeDigitalCopy, { ...body, id });
  }

  @Route('POST', 'agent/requests/:id/shipping', shipRequest)
  shipRequest(@Param() { id }: ById, @Body() body: ShippingDetails) {
    return this.bus.call(shipRequest, { ...body, id });
  }

  @Route('PUT', 'agent/requests/:id/shipping', correctShipping)
  correctShipping(@Param() { id }: ById, @Body() body: ShippingDetails) {
    return this.bus.call(correctShipping, { ...body, id });
  }

  @Route('POST', 'agent/requests/:id/ask-for-information', askForInformation)
  askForInformation(@Param() { id }: ById, @Body() body: NewMessage) {
    return this.bus.call(askForInformation, { ...body, id });
  }

  @Route('POST', 'agent/requests/:id/progress-notes', addProgressNote)
  addProgressNote(@Param() { id }: ById, @Body() body: NewMessage) {
    return this.bus.call(addProgressNote, { ...body, id });
  }

  @Route('POST', 'agent/requests/:id/report-unobtainable', reportUnobtainable)
  reportUnobtainable(@Param() { id }: ById, @Body() body: NewMessage) {
    return this.bus.call(reportUnobtainable, { ...body, id });
  }

  @Route('POST', 'agent/requests/:id/hand-back', handBackRequest)
  handBackRequest(@Param() { id }: ById, @Body() body: HandBack) {
    return this.bus.call(handBackRequest, { ...body, id });
  }
}

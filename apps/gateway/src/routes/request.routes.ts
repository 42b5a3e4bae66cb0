import { Body, Param, Query } from '@nestjs/common';
import {
  answerInformation,
  approveScan,
  ById,
  cancelRequest,
  confirmReceipt,
  countRequests,
  getRequest,
  listMessages,
  listRequestPayments,
  listRequestRefunds,
  listRequests,
  NewDispute,
  NewMessage,
  NewPayment,
  NewRequest,
  openDispute,
  PageQuery,
  payRequest,
  postMessage,
  rateAgent,
  Rating,
  requestCorrection,
  RequestListQuery,
  submitRequest,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { CREATED, RelaysJson, Route, Routes } from '../http/route.js';

@Routes('requests')
export class RequestRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('POST', 'requests', submitRequest, CREATED)
  @RelaysJson()
  submitRequest(@Body() body: NewRequest) {
    return this.bus.relay(submitRequest, body);
  }

  @Route('GET', 'requests', listRequests)
  @RelaysJson()
  listRequests(@Query() query: RequestListQuery) {
    return this.bus.relay(listRequests, query);
  }

  @Route('GET', 'me/request-counts', countRequests)
  countRequests() {
    return this.bus.call(countRequests, null);
  }

  @Route('GET', 'requests/:id', getRequest)
  @RelaysJson()
  getRequest(@Param() { id }: ById) {
    return this.bus.relay(getRequest, { id });
  }

  @Route('POST', 'requests/:id/payments', payRequest, CREATED)
  payRequest(@Param() { id }: ById, @Body() body: NewPayment) {
    return this.bus.call(payRequest, { ...body, id });
  }

  @Route('GET', 'requests/:id/payments', listRequestPayments)
  listRequestPayments(@Param() { id }: ById) {
    return this.bus.call(listRequestPayments, { id });
  }

  @Route('GET', 'requests/:id/refunds', listRequestRefunds)
  listRequestRefunds(@Param() { id }: ById) {
    return this.bus.call(listRequestRefunds, { id });
  }

  @Route('POST', 'requests/:id/cancel', cancelRequest)
  cancelRequest(@Param() { id }: ById) {
    return this.bus.call(cancelRequest, { id });
  }

  @Route('POST', 'requests/:id/approve-scan', approveScan)
  approveScan(@Param() { id }: ById) {
    return this.bus.call(approveScan, { id });
  }

  @Route('POST', 'requests/:id/confirm-receipt', confirmReceipt)
  confirmReceipt(@Param() { id }: ById) {
    return this.bus.call(confirmReceipt, { id });
  }

  @Route('POST', 'requests/:id/disputes', openDispute, CREATED)
  openDispute(@Param() { id }: ById, @Body() body: NewDispute) {
    return this.bus.call(openDispute, { ...body, id });
  }

  @Route('POST', 'requests/:id/answer', answerInformation)
  answerInformation(@Param() { id }: ById, @Body() body: NewMessage) {
    return this.bus.call(answerInformation, { ...body, id });
  }

  @Route('POST', 'requests/:id/request-correction', requestCorrection)
  requestCorrection(@Param() { id }: ById, @Body() body: NewMessage) {
    return this.bus.call(requestCorrection, { ...body, id });
  }

  @Route('POST', 'requests/:id/rating', rateAgent)
  rateAgent(@Param() { id }: ById, @Body() body: Rating) {
    return this.bus.call(rateAgent, { ...body, id });
  }

  @Route('GET', 'requests/:id/messages', listMessages)
  listMessages(@Param() { id }: ById, @Query() query: PageQuery) {
    return this.bus.call(listMessages, { ...query, id });
  }

  @Route('POST', 'requests/:id/messages', postMessage, CREATED)
  postMessage(@Param() { id }: ById, @Body() body: NewMessage) {
    return this.bus.call(postMessage, { ...body, id });
  }
}

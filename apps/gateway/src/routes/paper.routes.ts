import { Body, Param, Query } from '@nestjs/common';
import {
  attachAuthorisationLetter,
  ById,
  getAuthorisationLetter,
  getReceipt,
  PaperQuery,
  SignedLetter,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

/** Without a topic: a change to a request must not have its PDFs made again. */
@Routes()
export class PaperRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'requests/:id/receipt', getReceipt)
  getReceipt(@Param() { id }: ById, @Query() query: PaperQuery) {
    return this.bus.call(getReceipt, { ...query, id });
  }

  @Route('GET', 'requests/:id/authorisation-letter', getAuthorisationLetter)
  getAuthorisationLetter(@Param() { id }: ById, @Query() query: PaperQuery) {
    return this.bus.call(getAuthorisationLetter, { ...query, id });
  }

  @Route('POST', 'requests/:id/authorisation-letter', attachAuthorisationLetter)
  attachAuthorisationLetter(@Param() { id }: ById, @Body() body: SignedLetter) {
    return this.bus.call(attachAuthorisationLetter, { ...body, id });
  }
}

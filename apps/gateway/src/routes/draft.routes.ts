import { Body, Param } from '@nestjs/common';
import {
  ById,
  discardDraft,
  DraftContent,
  getDraft,
  listDrafts,
  saveDraft,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { Route, Routes } from '../http/route.js';

@Routes('drafts')
export class DraftRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'request-drafts', listDrafts)
  listDrafts() {
    return this.bus.call(listDrafts, null);
  }

  @Route('GET', 'request-drafts/:id', getDraft)
  getDraft(@Param() { id }: ById) {
    return this.bus.call(getDraft, { id });
  }

  @Route('PUT', 'request-drafts/:id', saveDraft)
  saveDraft(@Param() { id }: ById, @Body() body: DraftContent) {
    return this.bus.call(saveDraft, { ...body, id });
  }

  @Route('DELETE', 'request-drafts/:id', discardDraft)
  discardDraft(@Param() { id }: ById) {
    return this.bus.call(discardDraft, { id });
  }
}

import { Body, Param, Query } from '@nestjs/common';
import {
  acceptLegalDocuments,
  ById,
  getLegalCompliance,
  getLegalVersion,
  LegalAcceptance,
  LegalQuery,
  LegalVersionsQuery,
  listLegalDocuments,
  listLegalVersions,
  NewLegalVersion,
  publishLegalVersion,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { ChangesOwnRights } from '../access/changes-own-rights.js';
import { CREATED, Route, Routes } from '../http/route.js';

@Routes('account')
export class LegalRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'legal-documents', listLegalDocuments)
  listLegalDocuments(@Query() query: LegalQuery) {
    return this.bus.call(listLegalDocuments, query);
  }

  @Route('GET', 'me/legal', getLegalCompliance)
  getLegalCompliance() {
    return this.bus.call(getLegalCompliance, null);
  }

  @Route('POST', 'me/legal/accept', acceptLegalDocuments)
  @ChangesOwnRights()
  acceptLegalDocuments(@Body() body: LegalAcceptance) {
    return this.bus.call(acceptLegalDocuments, body);
  }

  @Route('GET', 'admin/legal-documents', listLegalVersions)
  listLegalVersions(@Query() query: LegalVersionsQuery) {
    return this.bus.call(listLegalVersions, query);
  }

  @Route('GET', 'admin/legal-documents/:id', getLegalVersion)
  getLegalVersion(@Param() { id }: ById) {
    return this.bus.call(getLegalVersion, { id });
  }

  @Route('POST', 'admin/legal-documents', publishLegalVersion, CREATED)
  @ChangesOwnRights()
  publishLegalVersion(@Body() body: NewLegalVersion) {
    return this.bus.call(publishLegalVersion, body);
  }
}

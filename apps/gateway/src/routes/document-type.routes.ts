import { Body, Param } from '@nestjs/common';
import {
  ById,
  createDocumentType,
  DocumentTypeEdit,
  getDocumentType,
  listAllDocumentTypes,
  NewDocumentType,
  saveDocumentType,
  switchDocumentType,
} from '@sanaga/contracts';
import { Bus } from '@sanaga/messaging';
import { CREATED, Route, Routes } from '../http/route.js';

@Routes('settings')
export class DocumentTypeRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('GET', 'admin/document-types', listAllDocumentTypes)
  listAllDocumentTypes() {
    return this.bus.call(listAllDocumentTypes, null);
  }

  @Route('POST', 'admin/document-types', createDocumentType, CREATED)
  createDocumentType(@Body() body: NewDocumentType) {
    return this.bus.call(createDocumentType, body);
  }

  @Route('GET', 'admin/document-types/:id', getDocumentType)
  getDocumentType(@Param() { id }: ById) {
    return this.bus.call(getDocumentType, { id });
  }

  @Route('PUT', 'admin/document-types/:id', saveDocumentType)
  saveDocumentType(@Param() { id }: ById, @Body() body: DocumentTypeEdit) {
    return this.bus.call(saveDocumentType, { ...body, id });
  }

  @Route('POST', 'admin/document-types/:id/activate', switchDocumentType)
  activateDocumentType(@Param() { id }: ById) {
    return this.bus.call(switchDocumentType, { id, isActive: true });
  }

  @Route('POST', 'admin/document-types/:id/retire', switchDocumentType)
  retireDocumentType(@Param() { id }: ById) {
    return this.bus.call(switchDocumentType, { id, isActive: false });
  }
}

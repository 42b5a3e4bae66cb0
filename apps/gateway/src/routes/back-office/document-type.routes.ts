import { Param } from '@nestjs/common';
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
import { route, routes } from '../../http/forwarding.js';
import { Route, Routes } from '../../http/route.js';

@Routes('settings')
class DocumentTypeRoutes {
  constructor(private readonly bus: Bus) {}

  @Route('POST', 'admin/document-types/:id/activate', switchDocumentType)
  activateDocumentType(@Param() { id }: ById) {
    return this.bus.call(switchDocumentType, { id, isActive: true });
  }

  @Route('POST', 'admin/document-types/:id/retire', switchDocumentType)
  retireDocumentType(@Param() { id }: ById) {
    return this.bus.call(switchDocumentType, { id, isActive: false });
  }
}

export const DOCUMENT_TYPE_ROUTES = [
  DocumentTypeRoutes,
  ...routes({ topics: ['settings'] }, [
    route('GET', 'admin/document-types', listAllDocumentTypes),
    route('POST', 'admin/document-types', createDocumentType, {
      body: NewDocumentType,
      status: 201,
    }),
    route('GET', 'admin/document-types/:id', getDocumentType),
    route('PUT', 'admin/document-types/:id', saveDocumentType, { body: DocumentTypeEdit }),
  ]),
];

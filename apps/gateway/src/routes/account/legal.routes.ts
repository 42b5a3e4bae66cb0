import {
  acceptLegalDocuments,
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
import { route, routes } from '../../http/forwarding.js';

export const LEGAL_ROUTES = routes({ topics: ['account'] }, [
  route('GET', 'legal-documents', listLegalDocuments, { query: LegalQuery }),
  route('GET', 'me/legal', getLegalCompliance),
  route('POST', 'me/legal/accept', acceptLegalDocuments, {
    body: LegalAcceptance,
    changesRightsOf: 'caller',
  }),
  route('GET', 'admin/legal-documents', listLegalVersions, { query: LegalVersionsQuery }),
  route('GET', 'admin/legal-documents/:id', getLegalVersion),
  route('POST', 'admin/legal-documents', publishLegalVersion, {
    body: NewLegalVersion,
    status: 201,
    changesRightsOf: 'caller',
  }),
]);

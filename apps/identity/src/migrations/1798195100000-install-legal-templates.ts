import { sqlMigration } from '@sanaga/service-kit';
import { PRIVACY_POLICY } from './legal-templates/privacy-policy.js';
import { TERMS_OF_SERVICE } from './legal-templates/terms-of-service.js';

const firstVersion = (documentType: string, texts: object): string => `
  INSERT INTO legal_documents (id, document_type, version, texts, effective_date, is_active, created_at)
  VALUES (gen_random_uuid(), '${documentType}', '1.0', $json$${JSON.stringify(texts)}$json$,
    (now() AT TIME ZONE 'Africa/Douala')::date, true, now());`;

export const installLegalTemplates = sqlMigration(
  'InstallLegalTemplates1798195100000',
  firstVersion('terms_of_service', TERMS_OF_SERVICE) +
    firstVersion('privacy_policy', PRIVACY_POLICY),
);

import { invalid } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import { DocumentTypeRecord } from './document-type.entity.js';

export async function activeType(tx: Transaction, id: string): Promise<DocumentTypeRecord> {
  const where = { id, isActive: true };
  const [type] = await tx.find(DocumentTypeRecord, { where, relations: { form: true } });
  if (!type) throw invalid({ documentTypeId: { code: 'invalid_choice' } });
  return type;
}

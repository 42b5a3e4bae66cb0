import { invalid, type DocumentType } from '@sanaga/contracts';
import type { Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { DocumentTypeRecord, toDocumentType } from './document-type.entity.js';
import { formInAllLanguages, inAllLanguages } from './phrasebook/phrasebook.js';

export async function activeType(tx: Transaction, id: string): Promise<DocumentTypeRecord> {
  const where = { id, isActive: true };
  const [type] = await tx.find(DocumentTypeRecord, { where, relations: { form: true } });
  if (!type) throw invalid({ documentTypeId: { code: 'invalid_choice' } });
  return type;
}

export async function offeredTypes(manager: EntityManager): Promise<DocumentType[]> {
  const types = await manager.find(DocumentTypeRecord, {
    where: { isActive: true },
    relations: { form: true },
    order: { name: 'ASC' },
  });
  return types
    .map(toDocumentType)
    .map((type) => ({ ...inAllLanguages(type, type), ...formInAllLanguages(type) }));
}

import { invalid, type DocumentType } from '@sanaga/contracts';
import { findRow, type Transaction } from '@sanaga/service-kit';
import type { EntityManager } from 'typeorm';
import { DocumentTypeRecord, toDocumentType } from './document-type.entity.js';
import { formVersion } from './form-versions.js';
import { formInAllLanguages, inAllLanguages } from './phrasebook/phrasebook.js';

export async function activeType(tx: Transaction, id: string): Promise<DocumentTypeRecord> {
  // In a plain row, a relation is the id that it points to.
  const type = (await findRow(tx, DocumentTypeRecord, { id, isActive: true })) as
    (Omit<DocumentTypeRecord, 'form'> & { form: string }) | null;
  if (!type) throw invalid({ documentTypeId: { code: 'invalid_choice' } });
  return { ...type, form: await formVersion(tx, type.form) };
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
